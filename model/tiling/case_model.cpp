#include "model/tiling/case_model.h"

#include "tiling/traced.h"

#include <QScopedValueRollback>

#include <cstring>

namespace opwright::model {

const Diagnostic* CaseResult::gravestFinding() const
{
    if (!plan || plan->hazards.empty())
        return nullptr;
    return &std::ranges::min_element(plan->hazards, {}, [](const tiling::Hazard& hazard) {
                return hazard.finding.severity;
            })->finding;
}

std::vector<std::string> CaseResult::log() const
{
    std::vector<std::string> lines = plan ? plan->log : std::vector<std::string>();
    if (trace)
        lines.insert(lines.end(), trace->log.begin(), trace->log.end());
    return lines;
}

tiling::Value CaseResult::value(std::string_view key) const
{
    if (!function || !plan)
        return {};
    const std::vector<tiling::Measure>& measures = function->description().measures;
    const auto found = std::ranges::find(measures, key, &tiling::Measure::key);
    return plan->value(static_cast<std::size_t>(found - measures.begin()));
}

std::vector<tiling::DataField> CaseResult::dataRows() const
{
    constexpr std::size_t mostBytes = 4096;
    if (!function || !plan)
        return {};
    const std::vector<tiling::DataField> fields = function->dataFields(*plan);
    std::vector<tiling::DataField> rows;
    std::size_t offset = 0;
    const auto fillTo = [&](std::size_t end) {
        for (; offset < std::min(end, mostBytes); offset += rows.back().bytes) {
            std::int64_t word = 0;
            rows.push_back({{}, offset, std::min(sizeof word, end - offset), {}});
            std::memcpy(&word, &plan->tilingData[offset], rows.back().bytes);
            if (fields.empty() && rows.back().bytes == sizeof word)
                rows.back().value = word;
        }
    };
    for (const tiling::DataField& field : fields) {
        if (field.offset >= mostBytes || field.offset + field.bytes > plan->tilingData.size())
            break;
        fillTo(field.offset);
        rows.push_back(field);
        offset = std::max(offset, field.offset + field.bytes);
    }
    fillTo(plan->tilingData.size());
    return rows;
}

CaseModel::CaseModel(Activity& activity, QObject* parent)
    : QObject(parent)
    , m_planJob(activity, tr("Tiling"))
    , m_traceJob(activity, tr("Running the kernel"))
{
    connect(&m_planJob, &Job::cancelled, this, [this] {
        if (!m_stopping)
            takePlan(inputError(Message::tr("the case was cancelled")));
    });
    connect(&m_traceJob, &Job::cancelled, this, [this] {
        if (!m_stopping)
            takeTrace({.whyNot = Message::tr("the run was cancelled")});
    });
}

void CaseModel::start(tiling::FunctionPtr function, tiling::Request request)
{
    stop();
    m_function = std::move(function);
    m_request = std::move(request);
    const auto work = [function = m_function, request = m_request](const Progress& progress) {
        return function->plan(request, progress);
    };
    if (m_function->description().instant)
        takePlan(work(Progress()));
    else
        m_planJob.start(work, [this](Result<tiling::Plan> plan) { takePlan(std::move(plan)); });
}

void CaseModel::keep(CaseResult result)
{
    stop();
    m_result = std::move(result);
    m_function = m_result.function;
    m_request = m_result.request;
}

void CaseModel::stop()
{
    const QScopedValueRollback stopping(m_stopping, true);
    m_planJob.cancel();
    m_traceJob.cancel();
}

void CaseModel::takePlan(Result<tiling::Plan> plan)
{
    m_result = {m_function, m_request, std::move(plan), nullptr};
    if (m_result.isTiled()) {
        const auto work = [tiled = m_result](const Progress& progress) {
            return tiled.function->trace(tiled.request, *tiled.plan, progress);
        };
        if (m_function->description().instant)
            return takeTrace(work(Progress()));
        m_traceJob.start(work, [this](kernel::Trace trace) { takeTrace(std::move(trace)); });
    }
    Q_EMIT changed();
}

void CaseModel::takeTrace(kernel::Trace trace)
{
    m_result.plan = tiling::withTrace(m_function->description(), std::move(*m_result.plan), trace);
    m_result.trace = std::make_shared<const kernel::Trace>(std::move(trace));
    Q_EMIT changed();
}

} // namespace opwright::model

#include "moc_case_model.cpp"

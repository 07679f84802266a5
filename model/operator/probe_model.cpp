#include "model/operator/probe_model.h"

#include "core/files.h"
#include "model/common/strings.h"
#include "model/tiling/case_summary.h"

namespace opwright::model {

ProbeModel::ProbeModel(Workspace& workspace, OperatorModel& operators, Explorer& explorer,
                       QObject* parent)
    : TableModel({tr("Finding"), tr("Cases")}, parent)
    , m_operators(operators)
    , m_explorer(explorer)
    , m_job(workspace.activity(), tr("Probing"))
{
    connect(&explorer, &Explorer::functionChanged, this, [this] {
        if (m_base && m_operators.function() && m_base->opType == m_explorer.request().opType)
            return start();
        m_base.reset();
        m_job.cancel();
        show({}, {});
    });
    connect(&m_job, &Job::cancelled, this, [this] { show({}, tr("The probe was cancelled.")); });
}

void ProbeModel::run()
{
    if (!m_operators.function())
        return;
    // The variants of a case that is not even tiled would mostly say the same again.
    m_base = m_explorer.request();
    if (!m_explorer.plan() || !m_explorer.plan()->ok) {
        m_base->inputs = m_explorer.description().example.inputs;
        m_base->outputs = m_explorer.description().example.outputs;
        m_base->irInstances.clear();
    }
    start();
}

void ProbeModel::load(int row)
{
    m_explorer.setRequest(finding(row).request);
}

void ProbeModel::start()
{
    show({}, tr("Probing…"));
    m_job.start(
        [function = m_operators.function(), base = *m_base](const Progress& progress) {
            return runner::probe(*function, base, {}, progress);
        },
        [this](const Result<runner::ProbeReport>& report) {
            if (!report)
                return show({}, toQString(report.error().message));
            QStringList summary{tr("Of %L1 cases, %L2 were tiled, and the kernel ran on %L3.")
                                    .arg(report->cases)
                                    .arg(report->accepted)
                                    .arg(report->kernelRuns)};
            if (!report->findings.empty())
                summary.append(tr("Choose a finding to load its smallest case."));
            if (!report->remarks.empty())
                summary.append(
                    tr("Problems lists further findings, which are not about one case: %L1.")
                        .arg(report->remarks.size()));
            else if (report->findings.empty())
                summary.append(tr("There are no findings."));
            show(*report, summary.join(u' '));
        });
}

void ProbeModel::show(runner::ProbeReport report, QString summary)
{
    beginResetModel();
    m_report = std::move(report);
    endResetModel();
    m_summary = std::move(summary);
    listProblems();
    Q_EMIT summaryChanged();
}

void ProbeModel::listProblems()
{
    Diagnostics findings = m_report.remarks;
    for (const runner::ProbeFinding& found : m_report.findings)
        findings.emplace_back(found.hazard.finding).advice = found.hazard.advice;
    m_operators.setProbed(std::move(findings));
}

QVariant ProbeModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return cellAlignment(index.column() == CountColumn);
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    const runner::ProbeFinding& found = finding(index.row());
    if (index.column() == CountColumn)
        return static_cast<qulonglong>(found.cases);
    const Diagnostic& own = found.hazard.finding;
    const std::string place =
        own.range ? formatted(" ({}:{})", fileNameOf(own.file()), own.begin().line) : "";
    return toQString(Message::tr("{}: {}{}", own.rule, own.message, place))
        .prepend(severityWord(own.severity) + QStringLiteral(" · "));
}

} // namespace opwright::model

#include "moc_probe_model.cpp"

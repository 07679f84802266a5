#include "model/tiling/timeline_model.h"

#include "core/files.h"
#include "model/tiling/number_text.h"
#include "model/tiling/tiles_model.h"

namespace opwright::model {

namespace {

QString callText(const kernel::Step& step)
{
    return toQString(
        step.place.file.empty()
            ? step.name
            : formatted("{} ({}:{})", step.name, fileNameOf(step.place.file), step.place.line));
}

} // namespace

TimelineModel::TimelineModel(const Explorer& explorer, Activity& activity, QObject* parent)
    : QObject(parent)
    , m_explorer(explorer)
    , m_job(activity, tr("Following one core"))
{
    connect(&explorer, &Explorer::planChanged, this, &TimelineModel::refresh);
    connect(&m_job, &Job::cancelled, this,
            [this] { show({.whyNot = Message::tr("the run was cancelled")}); });
}

void TimelineModel::setActive(bool active)
{
    m_active = active;
    refresh();
}

std::uint32_t TimelineModel::cores() const
{
    const CaseResult& result = m_explorer.result();
    return result.isTiled() ? std::max(result.plan->blockDim.value_or(1), 1U) : 1;
}

std::uint32_t TimelineModel::core() const
{
    return std::min(m_chosenCore, cores() - 1);
}

void TimelineModel::setCore(std::uint32_t core)
{
    m_chosenCore = core;
    refresh();
}

QString TimelineModel::summary() const
{
    if (steps().empty()) {
        if (!m_explorer.result().kernelRan())
            return whyNoTrace(m_explorer.result());
        if (m_awaited)
            return tr("The kernel is running…");
        return m_timeline.whyNot.empty()
            ? tr("This core copies and computes nothing.")
            : toQString(Message::tr("The steps are not known: {}", m_timeline.whyNot));
    }
    QStringList sentences{
        tr("Steps in one row can run at the same time. Rows show order, not duration.")};
    if (const auto unordered = std::ranges::count_if(
            steps(), [](const kernel::Step& step) { return step.overtakes.has_value(); });
        unordered > 0)
        sentences.append(tr("Steps that lack a wait (✗): %1.").arg(countText(unordered)));
    if (m_timeline.cutShort)
        sentences.append(tr("Only the first %1 steps are shown.").arg(countText(steps().size())));
    return sentences.join(u' ');
}

QString TimelineModel::stepText(std::size_t step) const
{
    const kernel::Step& own = steps()[step];
    QStringList lines{own.buffer.empty()
                          ? callText(own)
                          : tr("%1, on %2").arg(callText(own), toQString(own.buffer))};
    for (const std::uint32_t awaited : own.after)
        lines.append(tr("It waits for %1.").arg(callText(steps()[awaited])));
    if (own.overtakes)
        lines.append(tr("Nothing makes it wait for %1, which uses the same bytes.")
                         .arg(callText(steps()[*own.overtakes])));
    return lines.join(u'\n');
}

void TimelineModel::refresh()
{
    const CaseResult& result = m_explorer.result();
    if (m_active && result.kernelRan()) {
        m_job.start(
            [result, core = core()](const Progress& progress) {
                return kernel::withoutImpliedWaits(
                    result.function->timeline(result.request, *result.plan, core, progress));
            },
            [this](kernel::Timeline timeline) { show(std::move(timeline)); });
    } else {
        m_job.cancel();
    }
    show({}, m_job.isBusy());
}

void TimelineModel::show(kernel::Timeline timeline, bool awaited)
{
    m_awaited = awaited;
    m_timeline = std::move(timeline);
    m_turns = kernel::turnsOf(m_timeline);
    Q_EMIT changed();
}

} // namespace opwright::model

#include "moc_timeline_model.cpp"

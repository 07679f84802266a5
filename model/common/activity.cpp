#include "model/common/activity.h"

#include "model/common/strings.h"

namespace opwright::model {

Activity::Activity(QObject* parent)
    : QObject(parent)
{
    connect(this, &Activity::threadEnded, this, &Activity::collect, Qt::QueuedConnection);
}

Activity::~Activity()
{
    for (const Run& run : m_runs)
        run.progress.cancel();
    m_runs.clear();
}

void Activity::setBusy(Job* job, bool busy)
{
    m_busyJobs.removeOne(job);
    if (busy)
        m_busyJobs.append(job);
    Q_EMIT busyChanged();
}

void Activity::launch(Progress progress, std::function<void()> work, std::function<void()> ended)
{
    Run& run = m_runs.emplace_back();
    run.progress = std::move(progress);
    run.ended = std::move(ended);
    run.thread = std::jthread([this, &run, work = std::move(work)] {
        try {
            work();
        } catch (const std::exception& error) {
            run.failure = error.what();
        }
        run.finished = true;
        Q_EMIT threadEnded(QPrivateSignal());
    });
}

void Activity::collect()
{
    // Each run signals once, so one is taken at a time: its handler may start or end others.
    const auto run = std::ranges::find_if(m_runs, [](const Run& r) { return r.finished.load(); });
    if (run == m_runs.end())
        return;
    const std::function<void()> ended = std::move(run->ended);
    const std::string failure = std::move(run->failure);
    m_runs.erase(run);
    if (!failure.empty())
        Q_EMIT failed(tr("Background work failed: %1").arg(toQString(failure)));
    ended();
}

} // namespace opwright::model

#include "moc_activity.cpp"

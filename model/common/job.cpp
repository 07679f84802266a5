#include "model/common/job.h"

#include <utility>

namespace opwright::model {

Job::Job(Activity& activity, QString label, QObject* parent)
    : QObject(parent)
    , m_activity(&activity)
    , m_label(std::move(label))
{
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &Job::launchWaiting);
}

Job::~Job()
{
    m_progress.cancel();
    if (m_busy && m_activity)
        m_activity->setBusy(this, false);
}

void Job::cancel()
{
    m_progress.cancel();
    m_waiting = nullptr;
    if (m_busy) {
        setBusy(false);
        Q_EMIT cancelled();
    }
}

void Job::request(Task task, std::chrono::milliseconds delay)
{
    m_progress.cancel();
    m_waiting = std::move(task);
    m_delay.start(delay);
    setBusy(true);
}

void Job::launchWaiting()
{
    if (!m_waiting || m_onThread || m_delay.isActive() || !m_activity)
        return;
    m_onThread = true;
    m_progress = Progress();
    const auto delivery = std::make_shared<Delivery>();
    m_activity->launch(
        m_progress,
        [task = std::exchange(m_waiting, nullptr), progress = m_progress, delivery] {
            *delivery = task(progress);
        },
        [job = QPointer(this), progress = m_progress, delivery] {
            if (job)
                job->finish(progress, *delivery);
        });
}

void Job::finish(const Progress& progress, const Delivery& delivery)
{
    m_onThread = false;
    const QPointer alive(this);
    if (delivery && !progress.cancelled())
        delivery();
    if (!alive)
        return;
    if (m_waiting)
        launchWaiting();
    else if (!m_onThread)
        setBusy(false);
}

void Job::setBusy(bool busy)
{
    if (std::exchange(m_busy, busy) == busy)
        return;
    if (m_activity)
        m_activity->setBusy(this, busy);
    Q_EMIT busyChanged(busy);
}

} // namespace opwright::model

#include "moc_job.cpp"

#pragma once

#include "core/progress.h"

#include <QObject>

#include <atomic>
#include <functional>
#include <list>
#include <thread>

namespace opwright::model {

class Job;

/// The background work of one window: it owns the threads and knows which jobs are busy.
class Activity : public QObject
{
    Q_OBJECT

public:
    explicit Activity(QObject* parent = nullptr);
    /// Cancels what still runs and waits for it.
    ~Activity() override;

    bool isBusy() const { return !m_busyJobs.isEmpty(); }
    /// Oldest first.
    const QList<Job*>& busyJobs() const { return m_busyJobs; }

Q_SIGNALS:
    void busyChanged();
    /// Work ended in an exception, such as lack of memory.
    void failed(const QString& message);
    void threadEnded(QPrivateSignal);

private:
    friend class Job;
    struct Run
    {
        Progress progress;
        std::function<void()> ended;
        std::string failure;
        std::atomic<bool> finished{false};
        std::jthread thread;
    };

    void setBusy(Job* job, bool busy);
    void launch(Progress progress, std::function<void()> work, std::function<void()> ended);
    void collect();

    std::list<Run> m_runs;
    QList<Job*> m_busyJobs;
};

} // namespace opwright::model

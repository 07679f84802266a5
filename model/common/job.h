#pragma once

#include "core/progress.h"
#include "model/common/activity.h"

#include <QPointer>
#include <QTimer>

#include <chrono>
#include <functional>
#include <memory>

namespace opwright::model {

/// One kind of background work, of which only the latest request matters. A new request cancels
/// the one before and drops its result. A job's runs never overlap, so they may share a cache.
class Job : public QObject
{
    Q_OBJECT

public:
    /// The status bar shows `label`, the progress and a way to cancel when a run lasts.
    Job(Activity& activity, QString label, QObject* parent = nullptr);
    ~Job() override;

    /// After `delay`, calls `work(progress)` on another thread and then `done(result)` on this
    /// one. `work` can outlive the job and its owner, so it must capture by value.
    template <class Work, class Done>
    void start(Work work, Done done, std::chrono::milliseconds delay = {})
    {
        request(
            [work = std::move(work), done = std::move(done)](const Progress& progress) mutable {
                using Value = decltype(work(progress));
                return Delivery([done = std::move(done),
                                 value = std::make_shared<Value>(work(progress))]() mutable {
                    done(std::move(*value));
                });
            },
            delay);
    }

    void cancel();
    /// From `start` until `done` has returned or the job is cancelled.
    bool isBusy() const { return m_busy; }
    const QString& label() const { return m_label; }
    const Progress& progress() const { return m_progress; }

Q_SIGNALS:
    void busyChanged(bool busy);
    /// `cancel` ended a request, whose `done` will not be called.
    void cancelled();

private:
    using Delivery = std::function<void()>;
    using Task = std::function<Delivery(const Progress&)>;

    void request(Task task, std::chrono::milliseconds delay);
    void launchWaiting();
    void finish(const Progress& progress, const Delivery& delivery);
    void setBusy(bool busy);

    QPointer<Activity> m_activity;
    QString m_label;
    QTimer m_delay;
    Task m_waiting;
    Progress m_progress;
    bool m_onThread = false;
    bool m_busy = false;
};

} // namespace opwright::model

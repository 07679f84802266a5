#include "model/common/job.h"
#include "tests/support/test.h"

#include <QSignalSpy>

namespace opwright::test {

using model::Activity;
using model::Job;

class JobTest : public QObject
{
    Q_OBJECT

    /// Work that says when it has begun and ends only when it is cancelled.
    static auto endless(const Progress& begun)
    {
        return [begun](const Progress& progress) {
            begun.advance();
            while (!progress.cancelled())
                std::this_thread::yield();
            return -1;
        };
    }

private Q_SLOTS:
    void worksElsewhereAndDeliversHere()
    {
        Activity activity;
        Job job(activity, {});
        std::thread::id worker;
        std::thread::id receiver;
        job.start([](const Progress&) { return std::this_thread::get_id(); },
                  [&](std::thread::id id) {
                      worker = id;
                      receiver = std::this_thread::get_id();
                  });
        QVERIFY(activity.isBusy());
        QTRY_VERIFY(!activity.isBusy());
        QVERIFY(receiver == std::this_thread::get_id());
        QVERIFY(worker != receiver);
    }

    void aNewRequestCancelsAndDropsTheOld()
    {
        Activity activity;
        Job job(activity, {});
        QList<int> delivered;
        const auto keep = [&](int value) { delivered.append(value); };
        const Progress begun;
        job.start(endless(begun), keep);
        QTRY_VERIFY(begun.done() == 1);
        for (int value = 1; value <= 3; ++value)
            job.start([value](const Progress&) { return value; }, keep);
        QTRY_VERIFY(!job.isBusy());
        QCOMPARE(delivered, QList<int>{3});
    }

    void runsNeverOverlap()
    {
        Activity activity;
        Job job(activity, {});
        const auto unguarded = std::make_shared<std::vector<int>>();
        int last = 0;
        for (int i = 1; i <= 200; ++i) {
            job.start([=](const Progress&) { return unguarded->emplace_back(i); },
                      [&](int value) { last = value; });
            QCoreApplication::processEvents();
        }
        QTRY_COMPARE(last, 200);
        QVERIFY(std::ranges::is_sorted(*unguarded));
    }

    void cancellingDeliversNothing()
    {
        Activity activity;
        Job job(activity, {});
        const QSignalSpy cancelled(&job, &Job::cancelled);
        const Progress begun;
        job.start(endless(begun), [](int) { QFAIL("delivered"); });
        QTRY_VERIFY(begun.done() == 1);
        job.cancel();
        QVERIFY(!activity.isBusy());
        QCOMPARE(cancelled.count(), 1);
        QTest::qWait(20);
    }

    void aJobMayGoWhileItRuns()
    {
        Activity activity;
        auto job = std::make_unique<Job>(activity, QString());
        const Progress begun;
        job->start(endless(begun), [](int) { QFAIL("delivered"); });
        QTRY_VERIFY(begun.done() == 1);
        job.reset();
        QVERIFY(!activity.isBusy());
        QTest::qWait(20);
    }

    void anExceptionIsReported()
    {
        Activity activity;
        Job job(activity, {});
        const QSignalSpy failed(&activity, &Activity::failed);
        job.start([](const Progress&) -> int { throw std::bad_alloc(); },
                  [](int) { QFAIL("delivered"); });
        QTRY_VERIFY(!job.isBusy());
        QCOMPARE(failed.count(), 1);
    }
};
OPWRIGHT_TEST(JobTest)

} // namespace opwright::test

#include "job_test.moc"

#include "tests/support/test.h"

#include <csignal>

namespace opwright::test {

class ProcessTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void passesArgumentsUntouched()
    {
        QCOMPARE(runProcess({"printf", "%s|", "a b", "$HOME", "*"})->out, "a b|$HOME|*|");
    }

    void tellsHowItEnded()
    {
        const ProcessOutcome failed = runProcess({"sh", "-c", "echo why >&2; exit 3"}).value();
        QCOMPARE(failed.exitCode, 3);
        QCOMPARE(failed.err, "why\n");
        QCOMPARE(runProcess({"sh", "-c", "kill -TERM $$"})->signal, SIGTERM);
        VERIFY_CONTAINS(runProcess({"no-such-program"}).error().message.text(), "no-such-program");
    }

    void stopsAtTheTimeLimitOrOnCancel()
    {
        QVERIFY(
            runProcess({"sleep", "600"}, {.timeLimit = std::chrono::milliseconds(50)})->stopped);
        const ProcessOptions options;
        options.progress.cancel();
        QVERIFY(runProcess({"sleep", "600"}, options)->stopped);
    }
};
OPWRIGHT_TEST(ProcessTest)

} // namespace opwright::test

#include "process_test.moc"

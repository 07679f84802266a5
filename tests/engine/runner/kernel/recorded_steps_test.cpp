#include "runner/kernel/kernel.h"
#include "tests/support/played_kernel.h"
#include "tiling/request_json.h"

namespace opwright::test {

class RecordedStepsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void showsWhatEachStepWaitsFor()
    {
        const PlayedKernel played(kernelFixture("double.cpp"));
        const runner::Operator host(played.path());
        const tiling::Request request =
            tiling::requestFromJson(PlayedKernel::caseOf(0, 1, 0, 96)).value();
        const tiling::Plan plan =
            host.plans({&request, 1}, runner::Logging::None, {}).value().at(0);
        std::string text;
        for (const kernel::Step& step : runner::Kernel(host).timeline(request, plan, 0, {}).steps) {
            text += formatted("{} {}", step.name, step.buffer);
            for (const std::uint32_t earlier : step.after)
                text += formatted(" {}", earlier);
            text += step.overtakes ? "!\n" : "\n";
        }
        // With two buffers, only the third copy in waits for the first Add.
        QCOMPARE(text,
                 "DataCopyPad inQueue\nAdd outQueue 0\nDataCopyPad outQueue 0 1\n"
                 "DataCopyPad inQueue\nAdd outQueue 3 2\nDataCopyPad outQueue 3 4\n"
                 "DataCopyPad inQueue 1\nAdd outQueue 6 5\nDataCopyPad outQueue 6 7\n");
    }
};

OPWRIGHT_TEST(RecordedStepsTest)

} // namespace opwright::test

#include "recorded_steps_test.moc"

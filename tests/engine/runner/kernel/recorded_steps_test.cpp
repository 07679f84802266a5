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

    void valuesCountWithTheTileThatTheyAreReadFor()
    {
        // Three rounds of 16 values in and one copy out, and then one more look at x[0].
        const PlayedKernel played(R"(#include "kernel_operator.h"
using namespace AscendC;
extern "C" __global__ void play(GM_ADDR x, GM_ADDR y, GM_ADDR workspace, GM_ADDR tiling)
{
    GlobalTensor<float> in, out;
    in.SetGlobalBuffer((float*)x);
    out.SetGlobalBuffer((float*)y);
    TPipe pipe;
    TBuf<> row;
    pipe.InitBuffer(row, 64);
    for (int first = 0; first < 48; first += 16) {
        for (int i = 0; i < 16; ++i)
            row.Get<float>().SetValue(i, in.GetValue(first + i));
        DataCopy(out[first], row.Get<float>(), 16);
    }
    in.GetValue(0);
})");
        const runner::Operator host(played.path());
        const tiling::Request request =
            tiling::requestFromJson(PlayedKernel::caseOf(0, 1, 0, 48)).value();
        const tiling::Plan plan =
            host.plans({&request, 1}, runner::Logging::None, {}).value().at(0);
        const kernel::Trace trace = runner::Kernel(host).trace(request, plan, {}, {}).value();
        QCOMPARE(trace.tileCount, 3U);
        QCOMPARE(trace.tiles->elementsBefore(1), 16U);
        QCOMPARE(trace.tiles->elementsBefore(2), 32U);
        QCOMPARE(trace.tiles->elementsBefore(3), 49U);
    }
};

OPWRIGHT_TEST(RecordedStepsTest)

} // namespace opwright::test

#include "recorded_steps_test.moc"

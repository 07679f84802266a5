#include "kernel/timeline.h"
#include "tests/support/test.h"

namespace opwright::test {

class TimelineTest : public QObject
{
    Q_OBJECT

    using Turns = std::vector<std::uint32_t>;

    /// Three tiles, each copied in, computed and copied out, with so many buffers in each queue.
    static kernel::Timeline tiles(std::uint32_t buffers)
    {
        kernel::Timeline timeline;
        for (std::uint32_t first = 0; first < 9; first += 3) {
            kernel::Step in{kernel::Pipe::CopyIn};
            kernel::Step compute{.pipe = kernel::Pipe::Vector, .after = {first}};
            if (first >= 3 * buffers) {
                in.after.push_back(first + 1 - 3 * buffers);
                compute.after.push_back(first + 2 - 3 * buffers);
            }
            timeline.steps.insert(
                timeline.steps.end(),
                {in, compute, {.pipe = kernel::Pipe::CopyOut, .after = {first + 1}}});
        }
        return timeline;
    }

private Q_SLOTS:
    void aSecondBufferLetsThePipesOverlap()
    {
        QCOMPARE(turnsOf(tiles(1)), (Turns{0, 1, 2, 2, 3, 4, 4, 5, 6}));
        QCOMPARE(turnsOf(tiles(2)), (Turns{0, 1, 2, 1, 2, 3, 2, 3, 4}));
    }

    void keepsOnlyTheWaitsThatSaySomething()
    {
        using enum kernel::Pipe;
        const kernel::Timeline plain =
            kernel::withoutImpliedWaits({{{CopyIn},
                                          {.pipe = Vector, .after = {0}},
                                          {.pipe = Vector, .after = {0}},
                                          {.pipe = CopyOut, .after = {0, 2}}}});
        QCOMPARE(plain.steps[1].after, Turns{0});
        QVERIFY(plain.steps[2].after.empty());
        QCOMPARE(plain.steps[3].after, Turns{2});
    }

    void onlyTheScalarPipeHoldsUpOthersByItself()
    {
        using enum kernel::Pipe;
        QCOMPARE(kernel::turnsOf({{{CopyIn}, {Vector}, {Scalar}, {Scalar}, {CopyOut}}}),
                 (Turns{0, 0, 0, 1, 2}));
    }
};

OPWRIGHT_TEST(TimelineTest)

} // namespace opwright::test

#include "timeline_test.moc"

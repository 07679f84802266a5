#include "lessons/cross_lessons.h"

#include "core/text.h"
#include "lessons/cross_tasks.h"
#include "tiling/cross/function.h"
#include "tiling/cross/kernel.h"

namespace opwright::lessons {

namespace {

using cross::Tiling;

constexpr Knob lastOfThree{Knob::Kind::Extent, 2};

} // namespace

Lesson whyTileLesson()
{
    const Request start = cross::requestFor({1, 3, 1000}, 1, Dtype::Float32);
    const auto judge = [](const Request& request, const Tiling& tiling) -> Verdict {
        if (tiling.tiles > 1)
            return {false, Message::tr("That needs {} tiles. Try a shorter axis.", tiling.tiles)};
        if (neighbourOf(request, lastOfThree, 1).tiles == 1)
            return {
                false,
                Message::tr("That is one tile, and the UB has room for more. Try a longer axis.")};
        return {
            true,
            Message::tr("{} vectors fill the UB. With one more, the kernel needs a second tile.",
                        withThousands(tiling.tileDataNum))};
    };
    return {"why-tile",
            Message::tr("Why tile at all"),
            {Message::tr("An Ascend core computes only on data in its own **Unified Buffer** (UB), "
                         "which holds about 192 KB. Tensors live in global memory and can be a "
                         "million times larger."),
             Message::tr("So a kernel works in **tiles**: copy a piece in, compute, copy the "
                         "result out. Before it starts, a *tiling function* on the host chooses "
                         "the size of the pieces."),
             Message::tr("Our operator is Cross, the cross product of vectors with 3 components. "
                         "The shape 1x3x1000 holds 1,000 such vectors, few enough for one tile.")},
            Message::tr("Find the longest last axis that still takes one tile. Click the chart or "
                        "drag the slider under Sweep; the arrow keys then move by one."),
            lessonSetup(start, {lastOfThree, 1, 6000}, "sweep", {"tiles", "ubUse"}),
            checkOf(start, undoing(start, lastOfThree), judge)};
}

Lesson ubBudgetLesson()
{
    const Request start = cross::requestFor({1, 3, 100000}, 1, Dtype::Float32);
    const auto judge = [](const Request&, const Tiling& tiling) -> Verdict {
        constexpr std::int64_t wanted = 1024;
        if (tiling.tileDataNum < wanted)
            return {false,
                    Message::tr("A tile holds only {} vectors. The UB must be larger.",
                                withThousands(tiling.tileDataNum))};
        if (tiling.tileDataNum > wanted || tiling.ubBytes < tiling.ub)
            return {false,
                    Message::tr("A tile holds {} vectors, and a smaller UB would be enough.",
                                withThousands(tiling.tileDataNum))};
        return {
            true,
            Message::tr("19 buffers of 1,024 elements of 4 bytes are 76K. Without double buffering "
                        "40K would be enough, but the core would wait for every copy.")};
    };
    return {"ub-budget",
            Message::tr("The UB budget and double buffering"),
            {Message::tr("A tile needs room more than once. Cross has two inputs and an output, "
                         "each with three components: nine **queues**."),
             Message::tr("Every queue has two buffers, so that the next tile is copied in while "
                         "this one is computed. That is **double buffering**. With one scratch "
                         "buffer for products, float32 takes 19 buffers."),
             Message::tr("The tiling function divides the UB by that count. A buffer holds one "
                         "element of each vector in the tile, and a float32 takes 4 bytes.")},
            Message::tr("Find the smallest UB in which a tile holds 1,024 vectors. Calculate it "
                        "first, then check with the UB size."),
            lessonSetup(start, {{Knob::Kind::Ub}, 16 * 1024, 256 * 1024, 1024}, "buffer",
                        {"tileDataNum", "tiles"}),
            checkOf(start, undoing(start, {Knob::Kind::Ub}), judge)};
}

Lesson dtypesLesson()
{
    const Request start = cross::requestFor({8, 3, 60000}, 1, Dtype::Float32);
    const auto judge = [](const Request&, const Tiling& tiling) -> Verdict {
        if (!cross::usesVectorUnit(tiling))
            return {false,
                    Message::tr("These tiles are the largest, but 8-bit elements are "
                                "computed one by one: see the scalar-path note.")};
        if (tiling.dtype != Dtype::Int16)
            return {false,
                    Message::tr("A tile of {} holds {} vectors. Another dtype does better.",
                                dtypeName(tiling.dtype), withThousands(tiling.tileDataNum))};
        return {true,
                Message::tr("int16 is as narrow as float16 and needs no float32 scratch, so "
                            "its tile holds {} vectors.",
                            withThousands(tiling.tileDataNum))};
    };
    Session setup = lessonSetup(start, {lastOfThree, 1, 65536}, "sweep", {"tileDataNum", "tiles"});
    setup.chart.lines.by = Lines::By::Dtype;
    return {"dtypes",
            Message::tr("Dtypes"),
            {Message::tr("The UB is counted in bytes, so narrower elements make longer tiles and "
                         "fewer of them. Each line of the chart is one **dtype**."),
             Message::tr("Element width is not the only factor. The kernel widens float16 to "
                         "float32 to compute, which takes extra scratch. For 8-bit integers it "
                         "does not use the **vector unit** at all, and uses a slow scalar loop."),
             Message::tr("The **tiling key** tells the device which of these kernel variants to "
                         "run.")},
            Message::tr("Choose the dtype with the largest tile among those that use the vector "
                        "unit."),
            std::move(setup),
            checkOf(start, [](Request& request) { setLeadDtype(request, Dtype::Float32); }, judge)};
}

Lesson tailsLesson()
{
    const Request start = cross::requestFor({4, 3, 6001}, 1, Dtype::Float32);
    const auto judge = [](const Request&, const Tiling& tiling) -> Verdict {
        if (tiling.intervalNum <= 6001)
            return {false, Message::tr("Padding only adds elements: use a size above 6,001.")};
        const std::int64_t tail = tiling.intervalNum % tiling.tileDataNum;
        if (tail == 0)
            return {true,
                    Message::tr("Each row is now {} full tiles. A full tile is a multiple of "
                                "32 bytes, so the padded copy has gone too.",
                                tiling.tilesPerRow)};
        if (tail * tiling.elementBytes % cross::copyBytes == 0)
            return {false,
                    Message::tr("Rows are aligned now, but each ends in a tail of {} "
                                "vectors.",
                                withThousands(tail))};
        return {false,
                Message::tr("Each row ends in a tail of {} vectors, and a full tile has {}.",
                            withThousands(tail), withThousands(tiling.tileDataNum))};
    };
    return {"tails",
            Message::tr("Tails and alignment"),
            {Message::tr("A row is seldom a whole number of tiles. What is left is the **tail**, "
                         "hatched in the picture: a short tile that costs as much to start as a "
                         "full one. Point at a tile to see where it lies in the tensor."),
             Message::tr("Copies move 32 bytes at a time. A row that ends between two such blocks "
                         "is **unaligned**, and its last few bytes take a separate, padded copy.")},
            Message::tr("Pad the rows: make the last axis longer than 6,001 so that no tile is a "
                        "tail."),
            lessonSetup(start, {lastOfThree, 5000, 8000}, "cores", {"tiles", "balance"}),
            checkOf(start, undoing(start, lastOfThree), judge)};
}

Lesson balanceLesson()
{
    constexpr Knob first{Knob::Kind::Extent, 0};
    const Request start = cross::requestFor({20, 3, 1024}, 1, Dtype::Float32);
    const auto judge = [](const Request&, const Tiling& tiling) -> Verdict {
        if (tiling.blockDim < tiling.cores)
            return {false,
                    Message::tr("This leaves {} of {} cores idle. Make the first axis longer.",
                                tiling.cores - tiling.blockDim, tiling.cores)};
        const std::string balance =
            measureText(Measure::Unit::Percent, cross::loadPercent(tiling, tiling.cores));
        if (tiling.tiles != tiling.cores + 1)
            return {false, Message::tr("The balance is {}. It can be worse.", balance)};
        return {true,
                Message::tr("With one tile too many, one core works twice as long as all the "
                            "others, and the balance drops to {}.",
                            balance)};
    };
    return {
        "balance",
        Message::tr("Block dim and balance"),
        {Message::tr("This chip has 48 vector cores. The **block dim** is how many of them are "
                     "launched: one for each tile, until there are no more."),
         Message::tr(
             "Each core gets a run of consecutive tiles. If the tiles do not divide evenly, the "
             "first cores get one more. The operator finishes only when its busiest core does, so "
             "**balance** is the mean work per core, as a percentage of the busiest core's work.")},
        Message::tr("Change the first axis to find the worst balance at which no core is idle."),
        lessonSetup(start, {first, 1, 200}, "cores", {"blockDim", "balance"}),
        checkOf(start, undoing(start, first), judge)};
}

Lesson modesLesson()
{
    const Request start = cross::requestFor({4096, 3}, 1, Dtype::Float32);
    const auto judge = [](const Request&, const Tiling& tiling) -> Verdict {
        if (tiling.axisExtent != cross::components)
            return {false, Message::tr("dim must point at the axis of size 3.")};
        if (tiling.vectors() != 4096)
            return {false,
                    Message::tr("That is {} vectors, not 4,096.", withThousands(tiling.vectors()))};
        if (tiling.grouped())
            return {false, Message::tr("The components are still neighbours: this is group mode.")};
        return {true,
                Message::tr("Now a tile is three rows, {} elements apart, and the vector unit "
                            "multiplies whole rows at once.",
                            withThousands(tiling.intervalNum))};
    };
    const auto undo = [start](Request& request) {
        setLeadShape(request, start.inputs.front().shape);
        request.attributes = start.attributes;
    };
    return {
        "modes",
        Message::tr("Group and strided mode"),
        {Message::tr("Where the axis of 3 is the last, a vector's components are neighbours in "
                     "memory. In this **group mode** a tile is one contiguous copy, but the core "
                     "must separate the components in a scalar loop."),
         Message::tr("Otherwise all first components form a row, then all second, then all "
                     "third. In this **strided mode** a tile takes three copies, and the vector "
                     "unit does the arithmetic.")},
        Message::tr("Lay out the same 4,096 vectors for strided mode, by changing the shape and "
                    "dim."),
        lessonSetup(start, {{Knob::Kind::Extent, 0}, 1, 8192}, "cores", {"tiles", "blockDim"}),
        checkOf(start, undo, judge)};
}

Lesson overflowLesson()
{
    const Request start = cross::requestFor({8, 3, 1024}, 1, Dtype::Float16);
    const auto judge = [](const Request& request, const Tiling& tiling) -> Verdict {
        if (tiling.fits())
            return {false,
                    Message::tr("The kernel takes {} of the UB. Try a longer axis.",
                                measureText(Measure::Unit::Percent, cross::ubPercent(tiling)))};
        if (!neighbourOf(request, lastOfThree, -1).fits())
            return {false, Message::tr("This overflows, but so does a shorter row.")};
        return {
            true,
            Message::tr(
                "From {} on, the kernel asks for more UB than exists. The host counts 30 buffers, "
                "but the kernel needs the space of 34. Tests with short rows never show it.",
                withThousands(tiling.intervalNum))};
    };
    return {
        "overflow",
        Message::tr("Finding the float16 overflow"),
        {Message::tr("The host and the kernel are two programs, and nothing checks that they "
                     "agree on the UB budget. In the vendor's own Cross they do not."),
         Message::tr("For float16 the kernel takes 18 queue buffers and 8 scratch buffers of "
                     "float32, each twice as large. Compare that with the budget under Steps."),
         Message::tr("One case proves little. A **sweep** tries them all, and shades those that "
                     "go wrong.")},
        Message::tr("Find the shortest last axis at which the kernel overflows the UB."),
        lessonSetup(start, {lastOfThree, 1, 6000}, "sweep", {"ubUse", "tileDataNum"}),
        checkOf(start, undoing(start, lastOfThree), judge)};
}

} // namespace opwright::lessons

#include "lessons/planted_fault.h"

#include "core/text.h"

namespace opwright::lessons {
namespace {

Verdict judgeRowLength(const Request& request, const Plan& plan)
{
    if (request.inputs.empty() || request.inputs.front().shape.empty())
        return {false, Message::tr("RowSum needs rows. Start over.")};
    if (plan.ok)
        return {false,
                Message::tr("This case is tiled. Make the rows longer, and watch rowsPerTile.")};

    // The example keeps three buffers of whole 32-byte blocks.
    const Tensor& x = request.inputs.front();
    const auto bufferBytes = static_cast<std::int64_t>(request.soc.ubBytes / 3 / 32 * 32);
    const std::int64_t longestRow = bufferBytes * 8 / dtypeBits(x.dtype);
    if (plan.fault.empty() && x.shape.back() > longestRow && elementCount(x.shape) > 0)
        return {true, Message::tr("RowSum now refuses such a row, and no longer crashes.")};
    if (plan.fault.empty())
        return {
            false,
            Message::tr(
                "RowSum refuses this case, and that is not a mistake. Change only the last axis.")};
    if (x.shape.back() > longestRow + 1)
        return {false, Message::tr("That crashes, but so do shorter rows. Find the shortest.")};
    return {true,
            Message::tr("A buffer holds {} elements. With one more, no whole row fits, "
                        "rowsPerTile is 0, and the next line divides by it. Fix it in the source: "
                        "refuse such rows, save, and probe again.",
                        withThousands(longestRow))};
}

} // namespace

Lesson plantedFaultLesson()
{
    const Knob rowLength{Knob::Kind::Extent, 1};
    const Request start{.inputs = {{.shape = {480, 1024}}},
                        .outputs = {{.shape = {480}}},
                        .soc = defaultSoc(),
                        .opType = "RowSum"};
    return {
        .id = "your-operator",
        .title = Message::tr("A crash in real code"),
        .paragraphs = {Message::tr(
                           "So far the explorer has shown a built-in Cross. This time it compiles "
                           "the C++ of **RowSum**, an example operator, and runs that. It asks "
                           "first, as it does for any folder, and needs a C++ compiler."),
                       Message::tr(
                           "RowSum puts as many whole rows into a tile as one buffer holds. Its "
                           "author tested it on short rows. **Probe** tries the sizes that authors "
                           "forget; choose a finding to load its case and see the line.")},
        .task = Message::tr("Find the shortest row that crashes RowSum."),
        .setup = {.folder = "row_sum",
                  .request = start,
                  .chart = {.axis = {rowLength, 1, 16500, 1},
                            .measures = {"rowsPerTile", "tilesPerCore"}},
                  .map = {.x = {rowLength, 128, 16512, 128},
                          .y = {{Knob::Kind::Extent, 0}, 8, 1024, 8},
                          .measure = "rowsPerTile"}},
        .check = judgeRowLength};
}

} // namespace opwright::lessons

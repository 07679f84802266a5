#include "lessons/kernel_lessons.h"

#include "core/text.h"
#include "lessons/exercise.h"

#include <algorithm>

namespace opwright::lessons {
namespace {

constexpr const char* hostFile = "op_host/twice_tiling.cpp";
constexpr const char* kernelFile = "op_kernel/twice.cpp";

/// From here on a tensor is worth all cores, and on each of them several tiles of any size.
constexpr std::int64_t longLength = 2'500'003;
constexpr double wantedUbUse = 80;

/// Shorter than a block, a share or a tile; just full; and just past that.
std::vector<std::int64_t> lengthsFrom(std::int64_t first)
{
    return {first, 1, 7, 8, 385, 2048, 2049, 98'304, 98'305, 196'613, longLength};
}

/// The right operator, with `mistakes` made in it.
scaffold::Files twiceWith(const std::vector<Change>& mistakes)
{
    scaffold::Files files = scaffold::filledTemplates("lessons/twice", {});
    for (const Change& mistake : mistakes)
        files = withChange(std::move(files), mistake).value();
    return files;
}

Change reversed(const Change& change)
{
    return {change.file, change.after, change.before};
}

/// `lesson` with its exercise, which starts on the first of its lengths.
Lesson withExercise(Lesson lesson, Exercise exercise, std::string view)
{
    const Knob length{Knob::Kind::Extent, 0};
    lesson.setup = {
        .folder = "lessons/" + lesson.id,
        .request = exerciseCase(exercise.lengths.front()),
        .chart = {.axis = {length, 1000, 400'000, 1000}, .measures = {"blockDim", "share"}},
        .map = {.x = {length, 1000, 100'000, 1000},
                .y = {{Knob::Kind::Cores}, 1, 48, 1},
                .measure = "share"}};
    lesson.setup.view = std::move(view);
    lesson.exercise = std::make_shared<const Exercise>(std::move(exercise));
    return lesson;
}

Message unevenWork(std::int64_t length, const kernel::Trace& trace)
{
    std::uint64_t most = 0;
    for (std::uint32_t core = 0; trace.tiles && core < trace.blockDim; ++core)
        most = std::max(most, trace.tiles->elementsIn(trace.tiles->ofCore(core)));
    const auto even = static_cast<std::uint64_t>(ceilDiv(length, trace.chipCores));
    // There is room to round a share up to whole tiles.
    if (most <= even + 2048)
        return {};
    return Message::tr("the result is right, but one core does {} elements. An even share of {} "
                       "cores is {}",
                       withThousands(most), trace.chipCores, withThousands(even));
}

Message idleUb(std::int64_t length, const kernel::Trace& trace)
{
    if (length < longLength || trace.ubUse() >= wantedUbUse)
        return {};
    return Message::tr("the result is right, but the buffers take only {} of the UB. Use at least "
                       "{}",
                       measureText(Measure::Unit::Percent, trace.ubUse()),
                       measureText(Measure::Unit::Percent, wantedUbUse));
}

Message singleBuffer(std::int64_t length, const kernel::Trace& trace)
{
    using Role = kernel::Buffer::Role;
    for (const Role role : {Role::Input, Role::Output}) {
        if (std::ranges::count(trace.buffers, role, &kernel::Buffer::role) < 2)
            return role == Role::Input
                ? Message::tr("the result is right, but the input queue has only one buffer")
                : Message::tr("the result is right, but the output queue has only one buffer");
    }
    return idleUb(length, trace);
}

} // namespace

Lesson splitLesson()
{
    const Change share{hostFile, "share = count;", "share = DivideUp(count, cores * 8) * 8;"};
    const Change first{kernelFile, "first = 0;", "first = GetBlockIdx() * t.share;"};
    return withExercise(
        {.id = "split-over-cores",
         .title = Message::tr("Write it: split the work"),
         .paragraphs = {Message::tr("From here on you edit a real operator. **Twice** computes y = "
                                    "x + x. Each time you save, it is built again and tried on "
                                    "lengths that you did not choose."),
                        Message::tr("Its result is right, but one core does all the work. The host "
                                    "decides each core's **share**, and launches as many cores as "
                                    "there are shares."),
                        Message::tr("Every core runs the same kernel. Only `GetBlockIdx()` tells "
                                    "them apart: it is 0 on the first core, 1 on the second, and "
                                    "so on.")},
         .task = Message::tr("Give every core an even share. Change one line of twice_tiling.cpp "
                             "and one of twice.cpp, and save both.")},
        {.files = twiceWith({reversed(share), reversed(first)}),
         .firstFile = hostFile,
         .hints = {{Message::tr("The host must make `share` smaller. The kernel must then let each "
                                "core begin at another element.")},
                   {Message::tr("Divide by the cores, and round up to a whole block."), share},
                   {Message::tr("A core begins after the shares of the cores before it."), first}},
         .lengths = lengthsFrom(300'000),
         .lack = unevenWork,
         .praise = Message::tr("Each core now writes its own part of y.")},
        "cores");
}

Lesson lastTileLesson()
{
    const Change loop{kernelFile, "at + t.tile <= end;", "at < end;"};
    const Change length{kernelFile, "n = t.tile;", "n = min(t.tile, end - at);"};
    return withExercise(
        {.id = "handle-the-tail",
         .title = Message::tr("Write it: the tail"),
         .paragraphs = {Message::tr("A core goes through its share one tile at a time. This kernel "
                                    "was tested only on shares that are whole tiles."),
                        Message::tr("Most shares end in a **tail**, which is shorter than a tile. "
                                    "If the loop leaves it out, part of y is never written. If it "
                                    "copies a whole tile there, it writes over the next core's "
                                    "part, or past the end of y.")},
         .task = Message::tr("Make the kernel compute the tail too, and nothing beyond it.")},
        {.files = twiceWith({reversed(loop), reversed(length)}),
         .firstFile = kernelFile,
         .hints = {{Message::tr("Two lines assume whole tiles: the loop's condition, and `n`.")},
                   {Message::tr("Go on while any element is left."), loop},
                   {Message::tr("Process only the elements that are left."), length}},
         .lengths = lengthsFrom(300'000),
         .praise = Message::tr("Tails are where kernels most often go wrong, so always try a "
                               "length that is one more than a whole tile.")},
        "cores");
}

Lesson alignLesson()
{
    const Change in{kernelFile, "DataCopy(a, xGm[at], n);", "DataCopyPad(a, xGm[at], bytes, {});"};
    const Change out{kernelFile, "DataCopy(yGm[at], b, n);", "DataCopyPad(yGm[at], b, bytes);"};
    return withExercise(
        {.id = "align-to-blocks",
         .title = Message::tr("Write it: 32-byte blocks"),
         .paragraphs =
             {Message::tr(
                  "`DataCopy` moves whole **blocks** of 32 bytes, which are 8 floats. It rounds "
                  "any other length **down**, with no warning. Of 11 floats it moves 8."),
              Message::tr("`DataCopyPad` takes its length in bytes, and moves exactly "
                          "those in global memory. In the UB it still begins on a "
                          "block.")},
         .task = Message::tr("Make the result right for lengths that are not a multiple of 8.")},
        {.files = twiceWith({reversed(in), reversed(out)}),
         .firstFile = kernelFile,
         .hints = {{Message::tr("Both copies drop the end. `bytes` already holds the exact "
                                "length.")},
                   {Message::tr("Copy in the exact bytes. The last argument asks for no padding."),
                    in},
                   {Message::tr("Copy out the exact bytes."), out}},
         .lengths = lengthsFrom(1003),
         .praise = Message::tr("Shares and tiles are whole blocks, so only the very last copy is "
                               "not.")},
        "cores");
}

Lesson budgetLesson()
{
    const Change tile{hostFile, "tile = ubBytes / 4;", "tile = ubBytes / 2 / 32 * 8;"};
    return withExercise(
        {.id = "budget-the-ub",
         .title = Message::tr("Write it: budget the UB"),
         .paragraphs = {Message::tr("Longer tiles need fewer copies, so this host makes a tile as "
                                    "long as the whole UB."),
                        Message::tr("But the kernel allocates a buffer of that length with each "
                                    "`InitBuffer`. Nothing on the device checks the sum: the host "
                                    "must count the kernel's buffers itself."),
                        Message::tr("Each buffer is rounded up to 32 bytes, so round the tile "
                                    "**down** to whole blocks."),
                        Message::tr("The UB has 196,608 bytes. The host is told of 256 fewer, "
                                    "which is why you see both numbers.")},
         .task = Message::tr("Choose a tile length with which the buffers fit the UB and fill at "
                             "least 80% of it.")},
        {.files = twiceWith({{hostFile, "tile = 2048;", tile.before}}),
         .firstFile = hostFile,
         .hints = {{Message::tr("Count the bars under Buffer. Each may have only its part of "
                                "`ubBytes`.")},
                   {Message::tr("Take half of the UB, in whole blocks of 8 floats."), tile}},
         .lengths = lengthsFrom(3'000'000),
         .lack = idleUb,
         .praise = Message::tr("When you add a buffer to a kernel, change the host's count too.")},
        "buffer");
}

Lesson doubleBufferLesson()
{
    const Change in{kernelFile, "InitBuffer(in, 1,", "InitBuffer(in, 2,"};
    const Change out{kernelFile, "InitBuffer(out, 1,", "InitBuffer(out, 2,"};
    const Change tile{hostFile, "tile = ubBytes / 2 / 32 * 8;", "tile = ubBytes / 4 / 32 * 8;"};
    return withExercise(
        {.id = "double-buffer",
         .title = Message::tr("Write it: double buffering"),
         .paragraphs = {Message::tr("Copying in, computing and copying out are done by three "
                                    "**pipes**, which can all work at the same time."),
                        Message::tr("With one buffer in a queue they cannot: the next copy must "
                                    "wait until that buffer is free. With two, it goes into the "
                                    "other one. The second argument of `InitBuffer` is the number "
                                    "of buffers.")},
         .task = Message::tr("Give both queues two buffers. They must still fit the UB and fill at "
                             "least 80% of it.")},
        {.files = twiceWith({{hostFile, "tile = 2048;", tile.before}}),
         .firstFile = kernelFile,
         .hints = {{Message::tr("With twice as many buffers, each buffer has half as much room, so "
                                "the host must change too.")},
                   {Message::tr("Double the input queue."), in},
                   {Message::tr("Double the output queue."), out},
                   {Message::tr("Four buffers now share the UB."), tile}},
         .lengths = lengthsFrom(3'000'000),
         .lack = singleBuffer,
         .praise = Message::tr("The tiles are half as long, but one is copied while another is "
                               "computed.")},
        "buffer");
}

Lesson synchroniseLesson()
{
    scaffold::Files files = scaffold::filledTemplates("lessons/by_hand", {});
    files.merge(twiceWith({}));
    const auto followedBy = [](const std::string& line, std::string_view event) {
        return Change{kernelFile, line,
                      formatted("{}\n        Wait<HardEvent::{}>();", line, event)};
    };
    return withExercise(
        {.id = "synchronise",
         .title = Message::tr("Write it: synchronise"),
         .paragraphs =
             {Message::tr(
                  "A core only passes each call to a pipe: **MTE2** copies in, **V** computes, and "
                  "**MTE3** copies out. One pipe does not wait for another unless it is told to."),
              Message::tr("Queues add these waits for you. This kernel has a plain buffer instead, "
                          "so it must use flags. It already makes V wait for MTE2."),
              Message::tr(
                  "On a device, a missing wait gives a wrong result only sometimes. "
                  "Opwright finds it from the order of the calls, which **Timeline** shows.")},
         .task = Message::tr("Add the two waits that are missing.")},
        {.files = std::move(files),
         .firstFile = kernelFile,
         .hints = {{Message::tr("For each call, ask which pipe used the buffer last. For the first "
                                "call of the loop, that use was in the previous iteration.")},
                   {Message::tr("The copy out must wait for the sum."),
                    followedBy("Add(a, a, a, n);", "V_MTE3")},
                   {Message::tr("The next copy in must wait until the buffer has been copied out."),
                    followedBy("DataCopyPad(yGm[at], a, bytes);", "MTE3_MTE2")}},
         .lengths = lengthsFrom(300'000),
         .praise = Message::tr("EnQue, DeQue, FreeTensor and AllocTensor set and wait for such "
                               "flags.")},
        "timeline");
}

} // namespace opwright::lessons

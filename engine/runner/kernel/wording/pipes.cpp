#include "core/text.h"
#include "runner/kernel/rules/missing_sync.h"
#include "runner/kernel/rules/reads_unwritten.h"
#include "runner/kernel/wording/wording.h"

namespace opwright::runner {
namespace {

std::string_view pipeName(device::Pipe pipe)
{
    constexpr std::array<std::string_view, 4> names{"S", "MTE2", "V", "MTE3"};
    return names.at(static_cast<std::size_t>(pipe) % names.size());
}

Message pipeWork(device::Pipe pipe)
{
    switch (pipe) {
    case device::Pipe::Scalar: return Message::tr("scalar access");
    case device::Pipe::CopyIn: return Message::tr("copy in");
    case device::Pipe::Vector: return Message::tr("vector instruction");
    default: return Message::tr("copy out");
    }
}

std::string event(const Wording& words)
{
    return formatted("{}_{}", pipeName(words.finding.otherPipe), pipeName(words.finding.pipe));
}

Diagnostic unordered(const Wording& words)
{
    const bool inUb = words.finding.fault == Fault::Unordered;
    const std::string name =
        inUb ? words.run.bufferAt(static_cast<std::int32_t>(words.finding.limit)) : words.tensor;
    const Message work = pipeWork(words.finding.pipe);
    const Message earlier = pipeWork(words.finding.otherPipe);
    const Message message = words.finding.amount != 0
        ? Message::tr("on core {}, this {} may write bytes {} to {} of {} before an earlier {} "
                      "is done with them",
                      words.core, work, words.first, words.last, name, earlier)
        : Message::tr("on core {}, this {} may read bytes {} to {} of {} before an earlier {} "
                      "has written them",
                      words.core, work, words.first, words.last, name, earlier);
    return words.say(
        rules::missingSync, message,
        words.finding.pipe == words.finding.otherPipe
            ? Message::tr("Call PipeBarrier<PIPE_{}>() between them.", pipeName(words.finding.pipe))
            : Message::tr("Call SetFlag<HardEvent::{}> and WaitFlag<HardEvent::{}> "
                          "between them, or pass the tensor through a queue.",
                          event(words), event(words)),
        Message::tr("the earlier {} is here", earlier));
}

} // namespace

Diagnostic wordedForPipes(const Wording& words)
{
    switch (words.finding.fault) {
    case Fault::ReadsTooEarly:
        return words.say(
            rules::missingSync,
            Message::tr("core {} may read bytes {} to {} of {} before core {} has written them",
                        words.core, words.first, words.last, words.tensor, words.finding.otherCore),
            Message::tr("Call SyncAll on every core between the write and the read."),
            Message::tr("core {} writes here", words.finding.otherCore));
    case Fault::WaitUnset:
        return words.say(rules::missingSync,
                         Message::tr("core {} waits for event {} of {}, which nothing has set, and "
                                     "so waits forever",
                                     words.core, words.limit, event(words)),
                         Message::tr("Call SetFlag<HardEvent::{}> with the same event before each "
                                     "WaitFlag, on every path.",
                                     event(words)));
    case Fault::SetUnawaited:
        return asWarning(words.say(
            rules::missingSync,
            Message::tr("core {} sets event {} of {}, and ends without waiting for it", words.core,
                        words.limit, event(words)),
            Message::tr("The flag stays set for the next kernel. Call WaitFlag<HardEvent::{}> "
                        "once for each SetFlag, also after the last round.",
                        event(words))));
    case Fault::ReadsUnwritten:
        return words.sayOfBuffer(
            rules::readsUnwritten,
            Message::tr("core {} fills bytes {} to {} of {} from bytes of {} "
                        "that nothing wrote",
                        words.core, words.first, words.last, words.tensor, words.buffer()),
            Message::tr("The UB holds what an earlier kernel left there. Check "
                        "the counts that fill this buffer, or clear it with "
                        "Duplicate."));
    default:
        // The scalar unit hands out the later work itself, so its own write is seldom overtaken.
        return words.finding.otherPipe == device::Pipe::Scalar ? asWarning(unordered(words))
                                                               : unordered(words);
    }
}

} // namespace opwright::runner

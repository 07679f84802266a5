#include "core/text.h"
#include "runner/kernel/rules/atomic_left_on.h"
#include "runner/kernel/rules/buffer_uninitialised.h"
#include "runner/kernel/rules/field_overflow.h"
#include "runner/kernel/rules/past_buffer.h"
#include "runner/kernel/rules/queue_misuse.h"
#include "runner/kernel/rules/scratch_space.h"
#include "runner/kernel/rules/tiling_data_short.h"
#include "runner/kernel/rules/unaligned_operand.h"
#include "runner/kernel/rules/unsupported_dtype.h"
#include "runner/kernel/wording/wording.h"

namespace opwright::runner {
namespace {

std::string dtypeText(std::int64_t packed)
{
    constexpr std::array<std::string_view, 5> kinds{"int", "uint", "float", "bfloat", "bits"};
    const device::Element element = device::Element::unpacked(packed);
    return formatted("{}{}", kinds.at(static_cast<std::size_t>(element.kind) % kinds.size()),
                     element.bits);
}

Message dtypesText(std::int64_t from, std::int64_t to)
{
    return from == to ? Message::verbatim(dtypeText(from))
                      : Message::tr("{} to {}", dtypeText(from), dtypeText(to));
}

} // namespace

Diagnostic wordedForOperands(const Wording& words)
{
    const Message advice = Message::tr("Check the count and the element size against the "
                                       "bytes that InitBuffer is given.");
    switch (words.finding.fault) {
    case Fault::ReadPastBuffer:
        return asWarning(words.sayOfBuffer(
            rules::pastBuffer,
            Message::tr("core {} reads bytes {} to {} of {}, which has {} bytes", words.core,
                        words.first, words.last, words.buffer(), words.limit),
            advice));
    case Fault::WritePastBuffer:
        return words.sayOfBuffer(
            rules::pastBuffer,
            Message::tr("core {} writes bytes {} to {} of {}, which has {} bytes", words.core,
                        words.first, words.last, words.buffer(), words.limit),
            advice);
    case Fault::Unaligned:
        return words.sayOfBuffer(
            rules::unalignedOperand,
            Message::tr(
                "on core {}, an operand starts at byte {} of {}, which is not a multiple of {}",
                words.core, words.first, words.buffer(), words.limit),
            Message::tr("Round each offset into a buffer up to {} bytes.", words.limit));
    case Fault::FieldOverflow:
        return words.say(
            rules::fieldOverflow,
            Message::tr("on core {}, a count, length or stride is {}, but its field "
                        "holds at most {}",
                        words.core, words.amount, words.limit),
            Message::tr("The device does not get that number. Split the work into "
                        "several calls, or use a form of the call with wider fields."));
    default:
        return words.say(rules::unsupportedDtype,
                         Message::tr("on this chip, this instruction does not take {}",
                                     dtypesText(words.finding.begin, words.finding.end)),
                         Message::tr("Cast to a dtype that it takes, or remove this dtype from the "
                                     "definition."));
    }
}

Diagnostic wordedForSetUp(const Wording& words)
{
    switch (words.finding.fault) {
    case Fault::UnsetLocal:
        return words.say(
            rules::bufferUninitialised,
            Message::tr("core {} uses a LocalTensor that belongs to no buffer", words.core),
            Message::tr("Assign it from AllocTensor, DeQue or Get, and call InitBuffer "
                        "for that buffer on this path too."));
    case Fault::UnsetGlobal:
        return words.say(
            rules::bufferUninitialised,
            Message::tr("core {} uses a GlobalTensor that points to no tensor", words.core),
            Message::tr("Call SetGlobalBuffer first, and check whether an optional "
                        "input is there."));
    case Fault::UnsetQueue:
        return words.say(
            rules::bufferUninitialised,
            Message::tr("core {} uses a queue that InitBuffer has not set up", words.core),
            Message::tr("Call InitBuffer for it on this path too."));
    case Fault::QueueExhausted:
        return words.sayOfBuffer(
            rules::queueMisuse,
            Message::tr("core {} asks {} for a buffer while all {} are in use, "
                        "and so waits forever",
                        words.core, words.buffer(), words.limit),
            Message::tr("Give each tensor back with FreeTensor."));
    case Fault::QueueEmpty:
        return words.sayOfBuffer(
            rules::queueMisuse,
            Message::tr("core {} calls DeQue on {}, which is empty", words.core, words.buffer()),
            Message::tr("Call EnQue once for each DeQue, on every path."));
    case Fault::QueueOverfull:
        return words.sayOfBuffer(
            rules::queueMisuse,
            Message::tr("core {} calls EnQue on {}, which is full at its depth "
                        "of {}",
                        words.core, words.buffer(), words.limit),
            Message::tr("Call DeQue first, or declare a deeper queue."));
    case Fault::FreedTwice:
        return words.sayOfBuffer(rules::queueMisuse,
                                 Message::tr("core {} frees a buffer of {} that is free already",
                                             words.core, words.buffer()),
                                 Message::tr("Call FreeTensor once for each AllocTensor."));
    default:
        return words.say(rules::queueMisuse,
                         Message::tr("core {} sets up {} buffers, but a pipe has room for {}",
                                     words.core, words.end, words.limit),
                         Message::tr("Put several tensors into one TBuf."));
    }
}

Diagnostic wordedForState(const Wording& words)
{
    switch (words.finding.fault) {
    case Fault::TilingShort:
        return words.say(
            rules::tilingDataShort,
            Message::tr("the kernel reads {} bytes of tiling data, but the host sends {}",
                        words.end, words.limit),
            words.finding.limit == 0
                ? Message::tr("Call SaveToBuffer and SetDataSize in the tiling function.")
                : Message::tr("Use the same struct on both sides for this tiling key."));
    case Fault::AtomicLeftOn:
        return words.say(rules::atomicLeftOn,
                         Message::tr("core {} ends with this atomic mode still on", words.core),
                         Message::tr("Call SetAtomicNone after the last atomic copy."));
    case Fault::SelectScratch:
        return words.sayOfBuffer(
            rules::scratchSpace,
            Message::tr("on this chip, Select keeps its own data in bytes {} to "
                        "{} of the UB, but core {} uses {} up to byte {}",
                        words.first, words.last, words.core, words.buffer(), words.amount),
            Message::tr("Leave the last 8 KiB of the UB free."));
    default:
        return words.say(rules::scratchSpace,
                         Message::tr("this call takes its scratch space from the free UB, but the "
                                     "buffers of core {} leave none",
                                     words.core),
                         Message::tr("Make the tile smaller, or pass the call a scratch tensor."));
    }
}

} // namespace opwright::runner

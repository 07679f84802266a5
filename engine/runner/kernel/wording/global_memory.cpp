#include "kernel/rules/ub_overflow.h"
#include "runner/kernel/rules/cache_line_shared.h"
#include "runner/kernel/rules/cores_overlap.h"
#include "runner/kernel/rules/output_unwritten.h"
#include "runner/kernel/rules/read_past_tensor.h"
#include "runner/kernel/rules/write_past_tensor.h"
#include "runner/kernel/source/recipe.h"
#include "runner/kernel/wording/wording.h"

namespace opwright::runner {
namespace {

/// What a 950 has beyond the UB that a kernel is told of. Not every kernel needs it.
constexpr std::int64_t reservedUbBytes = 8192;

Diagnostic pastTensor(const Wording& words)
{
    const bool writes = words.finding.fault == Fault::WritePastTensor;
    const Rule& rule = writes ? rules::writePastTensor : rules::readPastTensor;
    const Message message = writes
        ? Message::tr("core {} writes bytes {} to {} of {}, which has {} bytes", words.core,
                      words.first, words.last, words.tensor, words.limit)
        : Message::tr("core {} reads bytes {} to {} of {}, which has {} bytes", words.core,
                      words.first, words.last, words.tensor, words.limit);
    if (words.run.launch.job.regions[words.region()].facts.role == device::Role::Workspace)
        return words.say(rule, message,
                         Message::tr("Ask for GetLibApiWorkSpaceSize() plus all that the kernel "
                                     "uses: its own part begins after the first {} bytes.",
                                     amountText(words.run.launch.job.facts.systemWorkspaceBytes)));
    for (const std::int64_t unit : {256, 512}) {
        if (words.finding.begin >= 0
            && words.finding.end == device::roundedUp(words.finding.limit, unit))
            return asWarning(words.say(
                rule, message,
                Message::tr("The length is rounded up to {} bytes, which is more than the "
                            "allocator adds. Copy the last tile with DataCopyPad and its "
                            "real length.",
                            unit)));
    }
    return words.say(rule, message,
                     Message::tr("Check the offset and length of the last tile and of the last "
                                 "core's share."));
}

Diagnostic unwritten(const Wording& words)
{
    return words.say(
        rules::outputUnwritten,
        Message::tr("{} of the {} bytes of {} are never written, first bytes {} to {}",
                    words.amount,
                    amountText(words.run.launch.job.regions[words.region()].facts.bytes),
                    words.tensor, words.first, words.last),
        words.finding.limit > 0
            ? Message::tr("DataCopy rounds its length down to 32 bytes, and drops {} here. "
                          "Use DataCopyPad for a length that fills no whole block.",
                          words.limit)
            : Message::tr("Check that the cores' shares and their last tiles add up to the "
                          "whole output."));
}

Diagnostic ubOverflowBesideThreads(const Wording& words)
{
    return words.say(
        rules::ubOverflow,
        Message::tr("the buffers of core {} take {} bytes, but SIMT threads leave only {} "
                    "of the UB; {} is the first that does not fit",
                    words.core, words.end, words.limit, words.run.bufferAt(words.finding.site)),
        Message::tr("The threads take at least {} bytes of the UB as their cache. Let "
                    "the tiling function subtract them from the UB's size.",
                    amountText(device::simtCacheBytes)),
        Message::tr("the threads start here"));
}

Diagnostic ubOverflow(const Wording& words)
{
    Diagnostic result = words.say(
        rules::ubOverflow,
        Message::tr("the buffers of core {} take {} bytes, but the UB has {}; {} is "
                    "the first that does not fit",
                    words.core, words.end, words.limit, words.run.bufferAt(words.finding.site)),
        Message::tr("Make the tile smaller: the tiling function must count every "
                    "buffer, so that they take {} bytes less.",
                    amountText(words.finding.end - words.finding.limit)),
        Message::tr("the last buffer ends at byte {}", words.end));
    if (words.run.launch.job.facts.architecture != ascend950Architecture
        || words.finding.end > words.finding.limit + reservedUbBytes)
        return result;
    result.message = Message::tr("{}; it runs into the space that the compiler keeps for itself",
                                 result.message);
    return asWarning(std::move(result));
}

} // namespace

Diagnostic wordedForGlobalMemory(const Wording& words)
{
    switch (words.finding.fault) {
    case Fault::UbOverflow:
        if (words.run.report.facts.simtSite != device::none)
            return ubOverflowBesideThreads(words);
        return ubOverflow(words);
    case Fault::Unwritten: return unwritten(words);
    case Fault::Overlap:
        return words.say(rules::coresOverlap,
                         Message::tr("cores {} and {} both write bytes {} to {} of {}",
                                     words.finding.otherCore, words.core, words.first, words.last,
                                     words.tensor),
                         Message::tr("Give each core its own bytes, and copy a tail with "
                                     "DataCopyPad; or order the writes with SyncAll."),
                         Message::tr("core {} writes here", words.finding.otherCore));
    case Fault::CacheLine:
        return words.say(rules::cacheLineShared,
                         Message::tr("cores {} and {} both use SetValue on bytes {} to {} of {}, "
                                     "which are one cache line",
                                     words.finding.otherCore, words.core, words.first, words.last,
                                     words.tensor),
                         Message::tr("Let each core's share begin on a multiple of 64 bytes, or "
                                     "write through the UB with DataCopyPad."),
                         Message::tr("core {} writes here", words.finding.otherCore));
    default: return pastTensor(words);
    }
}

} // namespace opwright::runner

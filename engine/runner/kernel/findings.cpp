#include "runner/kernel/findings.h"

#include "core/text.h"
#include "kernel/rules/ub_overflow.h"
#include "runner/child/run.h"
#include "runner/kernel/kernel.h"
#include "runner/kernel/rules/atomic_left_on.h"
#include "runner/kernel/rules/buffer_uninitialised.h"
#include "runner/kernel/rules/cache_line_shared.h"
#include "runner/kernel/rules/cores_overlap.h"
#include "runner/kernel/rules/field_overflow.h"
#include "runner/kernel/rules/missing_sync.h"
#include "runner/kernel/rules/no_kernel_for_key.h"
#include "runner/kernel/rules/output_unwritten.h"
#include "runner/kernel/rules/past_buffer.h"
#include "runner/kernel/rules/queue_misuse.h"
#include "runner/kernel/rules/read_past_tensor.h"
#include "runner/kernel/rules/reads_unwritten.h"
#include "runner/kernel/rules/scratch_space.h"
#include "runner/kernel/rules/tiling_data_short.h"
#include "runner/kernel/rules/unaligned_operand.h"
#include "runner/kernel/rules/unsupported_dtype.h"
#include "runner/kernel/rules/write_past_tensor.h"
#include "runner/kernel/rules/wrong_result.h"
#include "runner/kernel/source/not_run.h"
#include "runner/rules/block_dim_above_cores.h"
#include "runner/rules/crash.h"
#include "runner/rules/hang.h"

#include <algorithm>

namespace opwright::runner {
namespace {

using device::Fault;

std::string amountText(std::int64_t value)
{
    const auto size = static_cast<std::uint64_t>(value);
    return value < 0 ? '-' + withThousands(0 - size) : withThousands(size);
}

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

/// Words one finding. Its members are the texts that many messages share.
class Wording
{
public:
    Wording(const device::Finding& finding, const RunFacts& run)
        : m_finding(finding)
        , m_run(run)
        , m_core(finding.core)
        , m_first(amountText(finding.begin))
        , m_last(amountText(finding.end - 1))
        , m_end(amountText(finding.end))
        , m_limit(amountText(finding.limit))
        , m_amount(amountText(finding.amount))
    {
        if (finding.region != device::none)
            m_tensor = run.launch.allocations[region()].name;
    }

    Diagnostic diagnostic() const
    {
        Diagnostic result = unplaced();
        const kernel::Place place = m_run.placeOf(m_finding.site);
        const RelatedPlace line = place.file.empty() ? m_run.entry : m_run.places.lineAt(place);
        result.source = line.source;
        result.range = line.range;
        if (!place.file.empty()) {
            if (const auto& stack = m_run.stacks[static_cast<std::size_t>(m_finding.site)];
                stack.size() > 1)
                relate(result, stack[1], Message::tr("called from here"));
        }
        return result;
    }

private:
    std::size_t region() const { return static_cast<std::size_t>(m_finding.region); }
    std::string buffer() const { return m_run.bufferAt(m_finding.otherSite); }

    void relate(Diagnostic& result, const kernel::Place& place, Message message) const
    {
        if (place.file.empty())
            return;
        result.related.push_back(m_run.places.lineAt(place));
        result.related.back().message = std::move(message);
    }

    /// `other` says what happens at the finding's other site.
    Diagnostic say(const Rule& rule, Message message, Message advice, Message other = {}) const
    {
        Diagnostic result = rule.finding(std::move(message));
        result.advice = std::move(advice);
        if (!other.empty())
            relate(result, m_run.placeOf(m_finding.otherSite), std::move(other));
        return result;
    }

    Diagnostic sayOfBuffer(const Rule& rule, Message message, Message advice) const
    {
        return say(rule, std::move(message), std::move(advice),
                   Message::tr("{} is set up here", buffer()));
    }

    static Diagnostic asWarning(Diagnostic result)
    {
        result.severity = Severity::Warning;
        return result;
    }

    Diagnostic unplaced() const
    {
        const Fault fault = m_finding.fault;
        if (fault < Fault::ReadPastBuffer)
            return ofGlobalMemory();
        if (fault < Fault::UnsetLocal)
            return ofOperands();
        if (fault < Fault::TilingShort)
            return ofSetUp();
        if (fault < Fault::Unordered)
            return ofState();
        return fault < Fault::WrongResult ? ofPipes() : ofEnding();
    }

    Diagnostic pastTensor() const
    {
        const bool writes = m_finding.fault == Fault::WritePastTensor;
        const Rule& rule = writes ? rules::writePastTensor : rules::readPastTensor;
        const Message message = writes
            ? Message::tr("core {} writes bytes {} to {} of {}, which has {} bytes", m_core,
                          m_first, m_last, m_tensor, m_limit)
            : Message::tr("core {} reads bytes {} to {} of {}, which has {} bytes", m_core, m_first,
                          m_last, m_tensor, m_limit);
        if (m_run.launch.job.regions[region()].facts.role == device::Role::Workspace)
            return say(rule, message,
                       Message::tr("Ask for GetLibApiWorkSpaceSize() plus all that the kernel "
                                   "uses: its own part begins after the first {} bytes.",
                                   amountText(m_run.launch.job.facts.systemWorkspaceBytes)));
        for (const std::int64_t unit : {256, 512}) {
            if (m_finding.begin >= 0 && m_finding.end == device::roundedUp(m_finding.limit, unit))
                return asWarning(
                    say(rule, message,
                        Message::tr("The length is rounded up to {} bytes, which is more than the "
                                    "allocator adds. Copy the last tile with DataCopyPad and its "
                                    "real length.",
                                    unit)));
        }
        return say(rule, message,
                   Message::tr("Check the offset and length of the last tile and of the last "
                               "core's share."));
    }

    Diagnostic unwritten() const
    {
        return say(
            rules::outputUnwritten,
            Message::tr("{} of the {} bytes of {} are never written, first bytes {} to {}",
                        m_amount, amountText(m_run.launch.job.regions[region()].facts.bytes),
                        m_tensor, m_first, m_last),
            m_finding.limit > 0
                ? Message::tr("DataCopy rounds its length down to 32 bytes, and drops {} here. "
                              "Use DataCopyPad for a length that fills no whole block.",
                              m_limit)
                : Message::tr("Check that the cores' shares and their last tiles add up to the "
                              "whole output."));
    }

    Diagnostic ubOverflowBesideThreads() const
    {
        return say(
            rules::ubOverflow,
            Message::tr("the buffers of core {} take {} bytes, but SIMT threads leave only {} "
                        "of the UB; {} is the first that does not fit",
                        m_core, m_end, m_limit, m_run.bufferAt(m_finding.site)),
            Message::tr("The threads take at least {} bytes of the UB as their cache. Let "
                        "the tiling function subtract them from the UB's size.",
                        amountText(device::simtCacheBytes)),
            Message::tr("the threads start here"));
    }

    Diagnostic ofGlobalMemory() const
    {
        switch (m_finding.fault) {
        case Fault::UbOverflow:
            if (m_run.report.facts.simtSite != device::none)
                return ubOverflowBesideThreads();
            return say(rules::ubOverflow,
                       Message::tr("the buffers of core {} take {} bytes, but the UB has {}; {} is "
                                   "the first that does not fit",
                                   m_core, m_end, m_limit, m_run.bufferAt(m_finding.site)),
                       Message::tr("Make the tile smaller: the tiling function must count every "
                                   "buffer, so that they take {} bytes less.",
                                   amountText(m_finding.end - m_finding.limit)),
                       Message::tr("the last buffer ends at byte {}", m_end));
        case Fault::Unwritten: return unwritten();
        case Fault::Overlap:
            return say(rules::coresOverlap,
                       Message::tr("cores {} and {} both write bytes {} to {} of {}",
                                   m_finding.otherCore, m_core, m_first, m_last, m_tensor),
                       Message::tr("Give each core its own bytes, and copy a tail with "
                                   "DataCopyPad; or order the writes with SyncAll."),
                       Message::tr("core {} writes here", m_finding.otherCore));
        case Fault::CacheLine:
            return say(rules::cacheLineShared,
                       Message::tr("cores {} and {} both use SetValue on bytes {} to {} of {}, "
                                   "which are one cache line",
                                   m_finding.otherCore, m_core, m_first, m_last, m_tensor),
                       Message::tr("Let each core's share begin on a multiple of 64 bytes, or "
                                   "write through the UB with DataCopyPad."),
                       Message::tr("core {} writes here", m_finding.otherCore));
        default: return pastTensor();
        }
    }

    Diagnostic ofOperands() const
    {
        const Message advice = Message::tr("Check the count and the element size against the "
                                           "bytes that InitBuffer is given.");
        switch (m_finding.fault) {
        case Fault::ReadPastBuffer:
            return asWarning(
                sayOfBuffer(rules::pastBuffer,
                            Message::tr("core {} reads bytes {} to {} of {}, which has {} bytes",
                                        m_core, m_first, m_last, buffer(), m_limit),
                            advice));
        case Fault::WritePastBuffer:
            return sayOfBuffer(
                rules::pastBuffer,
                Message::tr("core {} writes bytes {} to {} of {}, which has {} bytes", m_core,
                            m_first, m_last, buffer(), m_limit),
                advice);
        case Fault::Unaligned:
            return sayOfBuffer(
                rules::unalignedOperand,
                Message::tr("on core {}, an operand starts at byte {} of {}, which is no multiple "
                            "of {}",
                            m_core, m_first, buffer(), m_limit),
                Message::tr("Round each offset into a buffer up to {} bytes.", m_limit));
        case Fault::FieldOverflow:
            return say(rules::fieldOverflow,
                       Message::tr("on core {}, a count, length or stride is {}, but its field "
                                   "holds at most {}",
                                   m_core, m_amount, m_limit),
                       Message::tr("The device does not get that number. Split the work into "
                                   "several calls, or use a form of the call with wider fields."));
        default:
            return say(rules::unsupportedDtype,
                       Message::tr("on this chip, this instruction does not take {}",
                                   dtypesText(m_finding.begin, m_finding.end)),
                       Message::tr("Cast to a dtype that it takes, or remove this dtype from the "
                                   "definition."));
        }
    }

    static std::string dtypeText(std::int64_t packed)
    {
        constexpr std::array<std::string_view, 5> kinds{"int", "uint", "float", "bfloat", "bits"};
        const device::Element element = device::Element::unpacked(packed);
        return formatted("{}{}", kinds.at(static_cast<std::size_t>(element.kind) % kinds.size()),
                         element.bits);
    }

    static Message dtypesText(std::int64_t from, std::int64_t to)
    {
        return from == to ? Message::verbatim(dtypeText(from))
                          : Message::tr("{} to {}", dtypeText(from), dtypeText(to));
    }

    Diagnostic ofSetUp() const
    {
        switch (m_finding.fault) {
        case Fault::UnsetLocal:
            return say(rules::bufferUninitialised,
                       Message::tr("core {} uses a LocalTensor that belongs to no buffer", m_core),
                       Message::tr("Assign it from AllocTensor, DeQue or Get, and call InitBuffer "
                                   "for that buffer on this path too."));
        case Fault::UnsetGlobal:
            return say(rules::bufferUninitialised,
                       Message::tr("core {} uses a GlobalTensor that points to no tensor", m_core),
                       Message::tr("Call SetGlobalBuffer first, and check whether an optional "
                                   "input is there."));
        case Fault::UnsetQueue:
            return say(rules::bufferUninitialised,
                       Message::tr("core {} uses a queue that InitBuffer has not set up", m_core),
                       Message::tr("Call InitBuffer for it on this path too."));
        case Fault::QueueExhausted:
            return sayOfBuffer(rules::queueMisuse,
                               Message::tr("core {} asks {} for a buffer while all {} are in use, "
                                           "and so waits for ever",
                                           m_core, buffer(), m_limit),
                               Message::tr("Give each tensor back with FreeTensor."));
        case Fault::QueueEmpty:
            return sayOfBuffer(
                rules::queueMisuse,
                Message::tr("core {} calls DeQue on {}, which is empty", m_core, buffer()),
                Message::tr("Call EnQue once for each DeQue, on every path."));
        case Fault::QueueOverfull:
            return sayOfBuffer(rules::queueMisuse,
                               Message::tr("core {} calls EnQue on {}, which is full at its depth "
                                           "of {}",
                                           m_core, buffer(), m_limit),
                               Message::tr("Call DeQue first, or declare a deeper queue."));
        case Fault::FreedTwice:
            return sayOfBuffer(
                rules::queueMisuse,
                Message::tr("core {} frees a buffer of {} that is free already", m_core, buffer()),
                Message::tr("Call FreeTensor once for each AllocTensor."));
        default:
            return say(rules::queueMisuse,
                       Message::tr("core {} sets up {} buffers, but a pipe has room for {}", m_core,
                                   m_end, m_limit),
                       Message::tr("Cut several tensors from one TBuf."));
        }
    }

    Diagnostic ofState() const
    {
        switch (m_finding.fault) {
        case Fault::TilingShort:
            return say(
                rules::tilingDataShort,
                Message::tr("the kernel reads {} bytes of tiling data, but the host sends {}",
                            m_end, m_limit),
                m_finding.limit == 0
                    ? Message::tr("Call SaveToBuffer and SetDataSize in the tiling function.")
                    : Message::tr("Use the same struct on both sides for this tiling key."));
        case Fault::AtomicLeftOn:
            return say(rules::atomicLeftOn,
                       Message::tr("core {} ends with this atomic mode still on", m_core),
                       Message::tr("Call SetAtomicNone after the last atomic copy."));
        case Fault::SelectScratch:
            return sayOfBuffer(rules::scratchSpace,
                               Message::tr("on this chip, Select keeps its own data in bytes {} to "
                                           "{} of the UB, but core {} uses {} up to byte {}",
                                           m_first, m_last, m_core, buffer(), m_amount),
                               Message::tr("Leave the last 8 KiB of the UB free."));
        default:
            return say(rules::scratchSpace,
                       Message::tr("this call takes its scratch space from the free UB, but the "
                                   "buffers of core {} leave none",
                                   m_core),
                       Message::tr("Make the tile smaller, or pass the call a scratch tensor."));
        }
    }

    std::string event() const
    {
        return formatted("{}_{}", pipeName(m_finding.otherPipe), pipeName(m_finding.pipe));
    }

    Diagnostic unordered() const
    {
        const bool inUb = m_finding.fault == Fault::Unordered;
        const std::string name =
            inUb ? m_run.bufferAt(static_cast<std::int32_t>(m_finding.limit)) : m_tensor;
        const Message work = pipeWork(m_finding.pipe);
        const Message earlier = pipeWork(m_finding.otherPipe);
        const Message message = m_finding.amount != 0
            ? Message::tr("on core {}, this {} may write bytes {} to {} of {} before an earlier {} "
                          "is done with them",
                          m_core, work, m_first, m_last, name, earlier)
            : Message::tr("on core {}, this {} may read bytes {} to {} of {} before an earlier {} "
                          "has written them",
                          m_core, work, m_first, m_last, name, earlier);
        return say(
            rules::missingSync, message,
            m_finding.pipe == m_finding.otherPipe
                ? Message::tr("Call PipeBarrier<PIPE_{}>() between them.", pipeName(m_finding.pipe))
                : Message::tr("Call SetFlag<HardEvent::{}> and WaitFlag<HardEvent::{}> "
                              "between them, or pass the tensor through a queue.",
                              event(), event()),
            Message::tr("the earlier {} is here", earlier));
    }

    Diagnostic ofPipes() const
    {
        switch (m_finding.fault) {
        case Fault::ReadsTooEarly:
            return say(
                rules::missingSync,
                Message::tr("core {} may read bytes {} to {} of {} before core {} has written them",
                            m_core, m_first, m_last, m_tensor, m_finding.otherCore),
                Message::tr("Call SyncAll on every core between the write and the read."),
                Message::tr("core {} writes here", m_finding.otherCore));
        case Fault::WaitUnset:
            return say(rules::missingSync,
                       Message::tr("core {} waits for event {} of {}, which nothing has set, and "
                                   "so waits for ever",
                                   m_core, m_limit, event()),
                       Message::tr("Call SetFlag<HardEvent::{}> with the same event before each "
                                   "WaitFlag, on every path.",
                                   event()));
        case Fault::SetUnawaited:
            return asWarning(say(
                rules::missingSync,
                Message::tr("core {} sets event {} of {}, and ends without waiting for it", m_core,
                            m_limit, event()),
                Message::tr("The flag stays set for the next kernel. Call WaitFlag<HardEvent::{}> "
                            "once for each SetFlag, also after the last round.",
                            event())));
        case Fault::ReadsUnwritten:
            return sayOfBuffer(rules::readsUnwritten,
                               Message::tr("core {} fills bytes {} to {} of {} from bytes of {} "
                                           "that nothing wrote",
                                           m_core, m_first, m_last, m_tensor, buffer()),
                               Message::tr("The UB holds what an earlier kernel left there. Check "
                                           "the counts that fill this buffer, or clear it with "
                                           "Duplicate."));
        default: return unordered();
        }
    }

    Diagnostic wrongResult() const
    {
        const Shape& shape = m_run.launch.allocations[region()].tensor.shape;
        // A complex number counts as two.
        const std::int64_t count = std::max<std::int64_t>(elementCount(shape).value_or(1), 1);
        const std::int64_t element =
            m_finding.begin / std::max<std::int64_t>(m_finding.limit / count, 1);
        std::vector<std::string> indices(shape.size());
        std::int64_t rest = element;
        for (std::size_t axis = shape.size(); axis-- > 0; rest /= shape[axis])
            indices[axis] = std::to_string(rest % shape[axis]);
        const Message first = Message::tr(
            "element {} of {}, at [{}], is {}, but {} is expected; {} of {} values differ", element,
            m_tensor, joined(indices, ", "), formatted("{:.9g}", m_finding.got),
            formatted("{:.9g}", m_finding.expected), m_amount, m_limit);
        return say(rules::wrongResult,
                   m_core == device::none
                       ? Message::tr("{}; no copy or SetValue wrote that element", first)
                       : Message::tr("{}; core {} wrote that element", first, m_core),
                   Message::tr("DumpTensor shows what a buffer holds before it is copied out."));
    }

    Diagnostic ofEnding() const
    {
        const Message check = Message::tr("Check the indices and pointers on this line.");
        const std::string& detail = m_run.report.detail;
        switch (m_finding.fault) {
        case Fault::WrongResult: return wrongResult();
        case Fault::Signal:
            return say(rules::crash,
                       Message::tr("the kernel crashes on core {} with {}", m_core,
                                   signalName(static_cast<int>(m_finding.limit))),
                       check);
        case Fault::DivisionByZero:
            return say(rules::crash, Message::tr("the kernel divides by zero on core {}", m_core),
                       Message::tr("A device goes on with a wrong value. Check that the host sets "
                                   "the divisor, and never to 0."));
        case Fault::PointerPastTensor:
            return say(rules::crash,
                       Message::tr("the kernel crashes on core {}: a pointer reaches byte {} of "
                                   "{}, which has {} bytes",
                                   m_core, m_first, m_tensor, m_limit),
                       check);
        case Fault::Assertion:
            return say(rules::crash,
                       Message::tr("the kernel stops itself on core {}: {}", m_core, detail),
                       Message::tr("Let the tiling function refuse such a case."));
        case Fault::Endless:
            return say(rules::hang, Message::tr("the kernel hangs on core {}", m_core),
                       Message::tr("Look for a loop whose step can be 0, or whose counter is too "
                                   "narrow to reach its end."));
        case Fault::BarrierMissed:
            return say(rules::missingSync,
                       Message::tr("only {} of {} cores come to this SyncAll, and they wait for "
                                   "ever; core {} has ended without it",
                                   m_end, m_limit, m_finding.otherCore),
                       Message::tr("Every launched core must call SyncAll equally often, also one "
                                   "that has no work."));
        case Fault::BarrierAboveCores: {
            Diagnostic result = say(rules::blockDimAboveCores,
                                    Message::tr("the kernel calls SyncAll with a block dim of {}, "
                                                "but only {} cores run at once",
                                                m_end, m_limit),
                                    Message::tr("Limit the block dim to the core count."));
            result.severity = Severity::Error;
            return result;
        }
        case Fault::Missing: return notRun(Message::tr("there is no stand-in for {}", detail));
        default:
            return say(rules::kernelNotRun,
                       Message::tr("the kernel is not run to its end: it needs too many steps or "
                                   "too much time, and core {} was stopped after {} steps",
                                   m_core, m_amount),
                       Message::tr("Its buffers are known. For the rest, trace a smaller case, or "
                                   "allow more steps with trace --steps."));
        }
    }

    const device::Finding& m_finding;
    const RunFacts& m_run;
    std::int32_t m_core;
    std::string m_first;
    std::string m_last;
    std::string m_end;
    std::string m_limit;
    std::string m_amount;
    std::string m_tensor;
};

bool restsOnGuessedShape(const device::Finding& finding, const Launch& launch)
{
    const bool isAboutSize = finding.fault == Fault::Unwritten
        || finding.fault == Fault::ReadPastTensor || finding.fault == Fault::WritePastTensor
        || finding.fault == Fault::PointerPastTensor || finding.fault == Fault::ReadsUnwritten;
    return isAboutSize && finding.region != device::none
        && launch.allocations[static_cast<std::size_t>(finding.region)].tensor.infersShape;
}

} // namespace

kernel::Place RunFacts::placeOf(std::int32_t site) const
{
    const auto index = static_cast<std::size_t>(site);
    return index < stacks.size() && !stacks[index].empty() ? stacks[index].front()
                                                           : kernel::Place();
}

std::string RunFacts::bufferAt(std::int32_t site) const
{
    const std::string name = places.bufferNamedAt(placeOf(site));
    return name.empty() ? "UB" : name;
}

Diagnostic diagnosticOf(const device::Finding& finding, const RunFacts& run)
{
    Diagnostic result = Wording(finding, run).diagnostic();
    if (restsOnGuessedShape(finding, run.launch)) {
        result.severity = Severity::Note;
        result.message = Message::tr("{}; but the shape of that output is only a guess, since "
                                     "neither the case nor shape inference gives it",
                                     result.message);
    } else if (finding.afterData) {
        result.severity = Severity::Note;
        result.message = Message::tr("{}; but that may come from the made-up zeros that the kernel "
                                     "read, and the case is too large to try other data",
                                     result.message);
    }
    return result;
}

const std::vector<HazardRule>& kernelRules()
{
    static const std::vector<HazardRule> all = [] {
        std::vector<HazardRule> list;
        for (const Rule* rule : {&rules::ubOverflow,
                                 &rules::readPastTensor,
                                 &rules::writePastTensor,
                                 &rules::outputUnwritten,
                                 &rules::coresOverlap,
                                 &rules::cacheLineShared,
                                 &rules::pastBuffer,
                                 &rules::unalignedOperand,
                                 &rules::bufferUninitialised,
                                 &rules::queueMisuse,
                                 &rules::noKernelForKey,
                                 &rules::tilingDataShort,
                                 &rules::wrongResult,
                                 &rules::missingSync,
                                 &rules::readsUnwritten,
                                 &rules::fieldOverflow,
                                 &rules::unsupportedDtype,
                                 &rules::atomicLeftOn,
                                 &rules::scratchSpace,
                                 &rules::kernelNotRun,
                                 &rules::crash,
                                 &rules::hang})
            list.push_back({std::string(rule->name), rule->severity});
        for (const Rule* rule : {&rules::readPastTensor, &rules::writePastTensor,
                                 &rules::pastBuffer, &rules::missingSync})
            list.push_back({std::string(rule->name), Severity::Warning});
        list.push_back({std::string(rules::blockDimAboveCores.name), Severity::Error});
        return list;
    }();
    return all;
}

} // namespace opwright::runner

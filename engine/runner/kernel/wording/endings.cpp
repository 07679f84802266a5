#include "core/text.h"
#include "runner/child/run.h"
#include "runner/kernel/rules/kernel_not_run.h"
#include "runner/kernel/rules/missing_sync.h"
#include "runner/kernel/rules/wrong_result.h"
#include "runner/kernel/source/not_run.h"
#include "runner/kernel/wording/wording.h"
#include "runner/rules/block_dim_above_cores.h"
#include "runner/rules/crash.h"
#include "runner/rules/hang.h"

namespace opwright::runner {
namespace {

Diagnostic wrongResult(const Wording& words)
{
    const Shape& shape = words.run.launch.allocations[words.region()].tensor.shape;
    // A complex number counts as two.
    const std::int64_t count = std::max<std::int64_t>(elementCount(shape).value_or(1), 1);
    const std::int64_t element =
        words.finding.begin / std::max<std::int64_t>(words.finding.limit / count, 1);
    std::vector<std::string> indices(shape.size());
    std::int64_t rest = element;
    for (std::size_t axis = shape.size(); axis-- > 0; rest /= shape[axis])
        indices[axis] = std::to_string(rest % shape[axis]);
    const Message first = Message::tr(
        "element {} of {}, at [{}], is {}, but {} is expected; {} of {} values differ", element,
        words.tensor, joined(indices, ", "), formatted("{:.9g}", words.finding.got),
        formatted("{:.9g}", words.finding.expected), words.amount, words.limit);
    return words.say(rules::wrongResult,
                     words.core == device::none
                         ? Message::tr("{}; no copy or SetValue wrote that element", first)
                         : Message::tr("{}; core {} wrote that element", first, words.core),
                     Message::tr("DumpTensor shows what a buffer holds before it is copied out."));
}

} // namespace

Diagnostic wordedForEnding(const Wording& words)
{
    const Message check = Message::tr("Check the indices and pointers on this line.");
    const std::string& detail = words.run.report.detail;
    switch (words.finding.fault) {
    case Fault::WrongResult: return wrongResult(words);
    case Fault::Signal:
        return words.say(rules::crash,
                         Message::tr("the kernel crashes on core {} with {}", words.core,
                                     signalName(static_cast<int>(words.finding.limit))),
                         check);
    case Fault::DivisionByZero:
        return words.say(
            rules::crash, Message::tr("the kernel divides by zero on core {}", words.core),
            Message::tr("A device goes on with a wrong value. Check that the host sets "
                        "the divisor, and never to 0."));
    case Fault::PointerPastTensor:
        return words.say(rules::crash,
                         Message::tr("the kernel crashes on core {}: a pointer reaches byte {} of "
                                     "{}, which has {} bytes",
                                     words.core, words.first, words.tensor, words.limit),
                         check);
    case Fault::Assertion:
        return words.say(rules::crash,
                         Message::tr("the kernel aborts on core {}: {}", words.core, detail),
                         Message::tr("Let the tiling function refuse such a case."));
    case Fault::RefusesData:
        return words.say(
            rules::kernelNotRun,
            Message::tr("the kernel did not finish: it aborts after it has read "
                        "made-up integers ({})",
                        detail.empty()
                            ? std::string(signalName(static_cast<int>(words.finding.limit)))
                            : detail),
            Message::tr("Give the values of its integer inputs in the case, as file or constHex."));
    case Fault::Endless:
        return words.say(rules::hang, Message::tr("the kernel hangs on core {}", words.core),
                         Message::tr("Look for a loop whose step can be 0, or whose counter is too "
                                     "narrow to reach its end."));
    case Fault::BarrierMissed:
        return words.say(rules::missingSync,
                         Message::tr("only {} of {} cores come to this SyncAll, and they wait "
                                     "forever; core {} has ended without it",
                                     words.end, words.limit, words.finding.otherCore),
                         Message::tr("Every launched core must call SyncAll the same number of "
                                     "times, even a core with no work."));
    case Fault::BarrierAboveCores: {
        Diagnostic result =
            words.say(rules::blockDimAboveCores,
                      Message::tr("the kernel calls SyncAll with a block dim of {}, "
                                  "but only {} cores run at once",
                                  words.end, words.limit),
                      Message::tr("Limit the block dim to the core count."));
        result.severity = Severity::Error;
        return result;
    }
    case Fault::Missing: return notRun(Message::tr("there is no stand-in for {}", detail));
    default:
        return words.say(
            rules::kernelNotRun,
            Message::tr("the kernel did not finish: it needs too many steps or "
                        "too much time, and core {} was stopped after {} steps",
                        words.core, words.amount),
            Message::tr("Its buffers are known. For the rest, trace a smaller case, or "
                        "allow more steps with trace --steps."));
    }
}

} // namespace opwright::runner

#include "runner/child/faults.h"

#include "build/source_place.h"
#include "core/text.h"

#include <bit>
#include <csignal>
#include <filesystem>

namespace opwright::runner {
namespace {

using wire::Ending;

enum class Fault : std::uint8_t {
    Crash,
    Hang,
    NeedsSdk,
    Overrun,
    BlockDimUnset,
    BlockDimZero,
    BlockDimAbove,
    InvalidKey
};

constexpr HazardMask bitOf(Fault fault)
{
    return static_cast<HazardMask>(1U << static_cast<unsigned>(fault));
}

Hazard worded(Message what, Message advice)
{
    return {{.message = std::move(what)}, std::move(advice)};
}

Hazard crashOf(const Outcome& outcome)
{
    if (outcome.ending == Ending::Exited)
        return worded(
            Message::tr("the tiling function exits with status {}", outcome.code),
            Message::tr("Return ge::GRAPH_FAILED instead; exiting ends the user's whole process."));
    if (outcome.ending == Ending::Threw && outcome.detail == "std::bad_alloc")
        return worded(Message::tr("the tiling function asks for more than {} bytes of memory",
                                  sizeText(wire::maxMemoryBytes)),
                      Message::tr("Do not allocate by the size of a tensor."));
    if (outcome.ending == Ending::Threw)
        return worded(Message::tr("the tiling function throws an exception: {}", outcome.detail),
                      Message::tr("Catch it, and return ge::GRAPH_FAILED."));
    if (outcome.code == SIGFPE)
        return worded(
            Message::tr("the tiling function crashes with SIGFPE, an integer division by zero"),
            Message::tr(
                "Handle the case in which the divisor is 0 before dividing. In a real build "
                "an x86-64 host crashes here, and an ARM host goes on with a wrong value."));
    return worded(Message::tr("the tiling function crashes with {}", signalName(outcome.code)),
                  Message::tr("Check ranks, indices and pointers before using them, and refuse "
                              "what the operator does not support."));
}

Hazard hazardOf(Fault fault, const Outcome& outcome, std::uint32_t cores)
{
    switch (fault) {
    case Fault::Crash: return crashOf(outcome);
    case Fault::Hang:
        return worded(
            Message::tr("the tiling function hangs"),
            Message::tr(
                "Look for a loop whose step can be 0, or that runs once for each element."));
    case Fault::NeedsSdk:
        return worded(
            Message::tr("this case needs {}, which comes only with the SDK", outcome.detail),
            Message::tr(
                "Opwright does not guess it. To go on, put your own value in place of the call "
                "under #ifdef OPWRIGHT_STANDIN."));
    case Fault::Overrun:
        return worded(Message::tr("the tiling data is larger than its buffer"),
                      Message::tr("Make the struct smaller, or give the case a larger tilingCap."));
    case Fault::BlockDimUnset:
        return worded(Message::tr("the case is accepted, but its block dim is never set"),
                      Message::tr("Call SetBlockDim on every path that succeeds."));
    case Fault::BlockDimZero:
        return worded(Message::tr("the block dim is 0, which the runtime refuses to launch"),
                      Message::tr("Use one core even when there is no work."));
    case Fault::BlockDimAbove:
        return worded(Message::tr("the block dim is {}, but there are only {} cores",
                                  outcome.blockDim, cores),
                      Message::tr("Limit it to the core count that the platform reports."));
    case Fault::InvalidKey: break;
    }
    return worded(
        Message::tr("the tiling key is all ones, which selects no kernel"),
        Message::tr("Pass GET_TPL_TILING_KEY only values that ASCENDC_TPL_ARGS_DECL lists."));
}

/// Of addr2line's `path:line` for each frame, the innermost that is the operator's own.
void placeAtOwnFrame(Diagnostic& finding, std::string_view frames, const std::string& cache)
{
    for (std::string_view frame : split(frames, '\n')) {
        frame = frame.substr(0, frame.rfind(" (discriminator"));
        const std::size_t colon = frame.rfind(':');
        const std::int64_t line = parseInteger(frame.substr(colon + 1)).value_or(0);
        if (line > 0 && !frame.starts_with(cache) && frame.find("/include/c++/") == frame.npos) {
            build::placeAt(finding, std::string(frame.substr(0, colon)), static_cast<int>(line));
            return;
        }
    }
}

} // namespace

const std::vector<HazardRule>& faultRules()
{
    static const std::vector<HazardRule> rules{
        {"crash", Severity::Error},
        {"hang", Severity::Error},
        {"needs-sdk", Severity::Warning},
        {"tiling-overrun", Severity::Error},
        {"block-dim-unset", Severity::Error},
        {"block-dim-zero", Severity::Error},
        {"block-dim-above-cores", Severity::Error},
        {"invalid-tiling-key", Severity::Error},
    };
    return rules;
}

HazardMask faultMask(const Outcome& outcome, std::uint32_t cores)
{
    switch (outcome.ending) {
    case Ending::Tiled: break;
    case Ending::Refused: return noPlanBit;
    case Ending::Overran: return noPlanBit | bitOf(Fault::Overrun);
    case Ending::Hung: return noPlanBit | bitOf(Fault::Hang);
    case Ending::Missing: return noPlanBit | bitOf(Fault::NeedsSdk);
    default: return noPlanBit | bitOf(Fault::Crash);
    }
    const HazardMask key = outcome.tilingKey == UINT64_MAX ? bitOf(Fault::InvalidKey) : 0;
    if (!outcome.hasBlockDim)
        return key | bitOf(Fault::BlockDimUnset);
    if (outcome.blockDim == 0)
        return key | bitOf(Fault::BlockDimZero);
    return key | (outcome.blockDim > cores ? bitOf(Fault::BlockDimAbove) : 0);
}

Plan FaultReporter::planOf(const Outcome& outcome, std::uint32_t cores)
{
    Plan plan{.ok = outcome.ending == Ending::Tiled,
              .tilingKey = outcome.tilingKey,
              .tilingData = std::string(outcome.tilingData),
              .structName = std::string(outcome.structName)};
    if (outcome.hasBlockDim)
        plan.blockDim = outcome.blockDim;
    if (outcome.returned())
        plan.workspaces = outcome.numbers;
    for (const std::string_view line : split(outcome.log, '\n')) {
        if (!trimmed(line).empty())
            plan.log.emplace_back(line);
    }
    for (unsigned rest = faultMask(outcome, cores) & ~noPlanBit; rest != 0; rest &= rest - 1) {
        const int bit = std::countr_zero(rest);
        Diagnostic& finding =
            plan.hazards.emplace_back(hazardOf(static_cast<Fault>(bit), outcome, cores)).finding;
        finding.rule = faultRules()[bit].rule;
        finding.severity = faultRules()[bit].severity;
        if (plan.ok)
            continue;
        if (!outcome.returned()) {
            const Diagnostic& place = placeOf(outcome.numbers);
            finding.source = place.source;
            finding.range = place.range;
        }
        plan.fault = finding.range
            ? Message::tr("{} ({}:{})", finding.message, finding.file(), finding.begin().line)
            : finding.message;
    }
    return plan;
}

const Diagnostic& FaultReporter::placeOf(const std::vector<std::uint64_t>& stack)
{
    const auto [entry, added] = m_places.try_emplace(stack);
    if (!added || stack.empty())
        return entry->second;
    std::vector<std::string> command{"addr2line", "-e", m_program};
    for (const std::uint64_t address : stack)
        command.push_back(formatted("{:#x}", address));
    if (const Result<ProcessOutcome> outcome = runProcess(std::move(command)))
        placeAtOwnFrame(entry->second, outcome->out,
                        std::filesystem::path(m_program).parent_path());
    return entry->second;
}

} // namespace opwright::runner

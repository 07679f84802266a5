#include "runner/child/faults.h"

#include "build/rules/needs_sdk.h"
#include "build/source_place.h"
#include "core/text.h"
#include "runner/child/chips.h"
#include "runner/rules/block_dim_above_cores.h"
#include "runner/rules/block_dim_unset.h"
#include "runner/rules/block_dim_zero.h"
#include "runner/rules/chip_not_listed.h"
#include "runner/rules/crash.h"
#include "runner/rules/hang.h"
#include "runner/rules/invalid_tiling_key.h"
#include "runner/rules/tiling_overrun.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <filesystem>

namespace opwright::runner {
namespace {

using wire::Ending;

/// Those before `NeedsSdk` are errors, and warnings where every output is empty.
enum Fault : std::size_t {
    Crash,
    Hang,
    Overrun,
    BlockDimUnset,
    BlockDimZero,
    BlockDimPastLimit,
    InvalidKey,
    NeedsSdk,
    BlockDimAboveCores,
    ChipNotListed,
    FaultCount
};

constexpr std::array<const Rule*, FaultCount> ruleOfFault{&rules::crash,
                                                          &rules::hang,
                                                          &rules::tilingOverrun,
                                                          &rules::blockDimUnset,
                                                          &rules::blockDimZero,
                                                          &rules::blockDimAboveCores,
                                                          &rules::invalidTilingKey,
                                                          &rules::needsSdk,
                                                          &rules::blockDimAboveCores,
                                                          &rules::chipNotListed};

/// The errors that have a bit of their own as warnings. These bits follow those of `Fault`.
constexpr std::array mildFaults{Crash, Hang, Overrun, BlockDimUnset, BlockDimZero, InvalidKey};

/// What is wrong, and what to do.
using Wording = std::pair<Message, Message>;

Message whoEnded(const Outcome& outcome)
{
    return outcome.inInference ? Message::tr("shape inference")
                               : Message::tr("the tiling function");
}

bool tilingIsSkipped(const Outcome& outcome, const CaseFacts& facts)
{
    return outcome.outputsEmpty && !facts.launchesWhenEmpty;
}

Wording crashOf(const Outcome& outcome)
{
    const Message who = whoEnded(outcome);
    if (outcome.ending == Ending::Exited)
        return Wording(
            Message::tr("{} exits with status {}", who, outcome.code),
            Message::tr("Return ge::GRAPH_FAILED instead; exiting ends the user's whole process."));
    if (outcome.ending == Ending::Threw && outcome.detail == "std::bad_alloc")
        return Wording(
            Message::tr("{} asks for more than {} bytes of memory", who,
                        sizeText(wire::maxMemoryBytes)),
            Message::tr("Do not allocate memory in proportion to the size of a tensor."));
    if (outcome.ending == Ending::Threw)
        return Wording(Message::tr("{} throws an exception: {}", who, outcome.detail),
                       Message::tr("Catch it, and return ge::GRAPH_FAILED."));
    if (outcome.code == SIGFPE)
        return Wording(
            Message::tr("{} crashes with SIGFPE, an integer division by zero", who),
            Message::tr(
                "Handle the case in which the divisor is 0 before dividing. In a real build "
                "an x86-64 host crashes here, and an ARM host goes on with a wrong value."));
    return Wording(Message::tr("{} crashes with {}", who, signalName(outcome.code)),
                   Message::tr("Check ranks, indices and pointers before using them, and refuse "
                               "what the operator does not support."));
}

Wording wordingOf(Fault fault, const Outcome& outcome, const Request& request,
                  const Definition& definition)
{
    switch (fault) {
    case Crash: return crashOf(outcome);
    case Hang:
        return {Message::tr("{} hangs", whoEnded(outcome)),
                Message::tr(
                    "Look for a loop whose step can be 0, or that runs once for each element.")};
    case NeedsSdk:
        if (outcome.detail.starts_with("AscendC::"))
            return {
                Message::tr("this case needs {}; name your checkout of asc-devkit with --library",
                            outcome.detail),
                Message::tr(
                    "Or put your own value in place of the call under #ifdef OPWRIGHT_STANDIN.")};
        return {Message::tr("this case needs {}, which comes only with the SDK", outcome.detail),
                Message::tr(
                    "Opwright does not guess it. To go on, put your own value in place of the call "
                    "under #ifdef OPWRIGHT_STANDIN.")};
    case Overrun:
        return {Message::tr("the tiling data is larger than its buffer"),
                Message::tr("Make the struct smaller, or give the case a larger tilingCap.")};
    case BlockDimUnset:
        return {Message::tr("the case is accepted, but its block dim is never set"),
                Message::tr("Call SetBlockDim on every path that succeeds.")};
    case BlockDimZero:
        return {Message::tr("the block dim is 0, which the runtime refuses to launch"),
                Message::tr("Use one core even when there is no work.")};
    case BlockDimPastLimit:
        return {Message::tr("the block dim is {}, but the runtime launches at most {} blocks",
                            outcome.blockDim, maxCores),
                Message::tr("Limit it to the core count that the platform reports, and let each "
                            "block loop over its share.")};
    case BlockDimAboveCores:
        return {Message::tr("the block dim is {}, but the core count is {}; that is legal, "
                            "unless the kernel calls SyncAll",
                            outcome.blockDim, request.soc.cores),
                Message::tr("The blocks take turns on the cores. To start them all at once, limit "
                            "the block dim to the core count that the platform reports.")};
    case ChipNotListed:
        return {Message::tr("the definition does not list {}, only {}, so this is the result of "
                            "code for another chip",
                            request.soc.family, joined(definition.families, ", ")),
                Message::tr("Choose a listed chip, or add this one with AddConfig.")};
    default: break;
    }
    return {Message::tr("the tiling key has all bits set, so it selects no kernel"),
            Message::tr("Pass GET_TPL_TILING_KEY only values that ASCENDC_TPL_ARGS_DECL declares, "
                        "in a combination that an ASCENDC_TPL_ARGS_SEL selects.")};
}

HazardMask faultsOf(const Outcome& outcome, const CaseFacts& facts)
{
    switch (outcome.ending) {
    case Ending::Tiled: break;
    case Ending::Refused: return noPlanBit;
    case Ending::Overran: return noPlanBit | ruleBit(Overrun);
    case Ending::Hung: return noPlanBit | ruleBit(Hang);
    case Ending::Missing: return noPlanBit | ruleBit(NeedsSdk);
    default: return noPlanBit | ruleBit(Crash);
    }
    if (outcome.inInference)
        return 0;
    const HazardMask key = outcome.tilingKey == UINT64_MAX ? ruleBit(InvalidKey) : 0;
    if (!outcome.hasBlockDim)
        return key | ruleBit(BlockDimUnset);
    if (outcome.blockDim == 0)
        return key | ruleBit(BlockDimZero);
    if (outcome.blockDim > maxCores && !tilingIsSkipped(outcome, facts))
        return key | ruleBit(BlockDimPastLimit);
    return key | (outcome.blockDim > facts.cores ? ruleBit(BlockDimAboveCores) : 0);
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

bool skipsTiling(const Request& request, const Definition& definition)
{
    return !definition.launchesWhenEmpty && !request.outputs.empty()
        && std::ranges::all_of(request.outputs, [](const Tensor& output) {
               return std::ranges::find(output.shape, 0) != output.shape.end();
           });
}

CaseFacts factsOf(const Request& request, const Definition& definition)
{
    return {request.soc.cores, definition.launchesWhenEmpty, listsChip(definition, request.soc)};
}

const std::vector<HazardRule>& faultRules()
{
    static const std::vector<HazardRule> all = [] {
        std::vector<HazardRule> list;
        list.reserve(FaultCount + std::size(mildFaults));
        for (std::size_t fault = 0; fault < FaultCount; ++fault)
            list.push_back({std::string(ruleOfFault[fault]->name),
                            fault < NeedsSdk ? Severity::Error : Severity::Warning});
        for (const Fault fault : mildFaults)
            list.push_back({std::string(ruleOfFault[fault]->name), Severity::Warning});
        return list;
    }();
    return all;
}

HazardMask faultMask(const Outcome& outcome, const CaseFacts& facts)
{
    HazardMask mask = faultsOf(outcome, facts) | (facts.chipListed ? 0 : ruleBit(ChipNotListed));
    for (std::size_t index = 0; tilingIsSkipped(outcome, facts) && index < mildFaults.size();
         ++index) {
        if ((mask & ruleBit(mildFaults[index])) != 0)
            mask ^= ruleBit(mildFaults[index]) | ruleBit(FaultCount + index);
    }
    return mask;
}

Plan FaultReporter::planOf(const Outcome& outcome, const Request& request,
                           const Definition& definition)
{
    Plan plan{.ok = outcome.ending == Ending::Tiled,
              .tilingKey = outcome.tilingKey,
              .tilingData = std::string(outcome.tilingData),
              .structName = std::string(outcome.structName)};
    plan.outputs = inferredOutputs(request, outcome);
    plan.keyArguments = outcome.keyArguments;
    if (outcome.hasBlockDim)
        plan.blockDim = outcome.blockDim;
    if (outcome.returned())
        plan.workspaces = outcome.numbers;
    for (const std::string_view line : split(outcome.log, '\n')) {
        if (!trimmed(line).empty())
            plan.log.emplace_back(line);
    }
    const CaseFacts facts = factsOf(request, definition);
    const HazardMask mask = faultMask(outcome, facts) & ~noPlanBit;
    for (std::size_t bit = 0; mask != 0 && bit < faultRules().size(); ++bit) {
        if ((mask & ruleBit(bit)) == 0)
            continue;
        const Fault fault =
            bit < FaultCount ? static_cast<Fault>(bit) : mildFaults[bit - FaultCount];
        auto [what, advice] = wordingOf(fault, outcome, request, definition);
        Diagnostic finding = ruleOfFault[fault]->finding(std::move(what));
        finding.severity = faultRules()[bit].severity;
        finding.advice = std::move(advice);
        if (!plan.ok && fault != ChipNotListed) {
            if (!outcome.returned())
                place(finding, outcome.numbers);
            plan.fault = finding.range
                ? Message::tr("{} ({}:{})", finding.message, finding.file(), finding.begin().line)
                : finding.message;
        }
        if (bit >= FaultCount)
            finding.message = Message::tr("{}; but every output is empty, and generated aclnn "
                                          "code does not call the tiling function then",
                                          finding.message);
        plan.hazards.push_back(asHazard(std::move(finding)));
    }
    // Why the case has no plan comes first.
    std::ranges::stable_partition(plan.hazards, [](const Hazard& hazard) {
        return hazard.finding.rule != rules::chipNotListed.name;
    });
    return plan;
}

void FaultReporter::place(Diagnostic& finding, const std::vector<std::uint64_t>& stack)
{
    const std::scoped_lock lock(m_mutex);
    const auto [entry, added] = m_places.try_emplace(stack);
    if (added && !stack.empty()) {
        std::vector<std::string> command{"addr2line", "-e", m_program};
        for (const std::uint64_t address : stack)
            command.push_back(formatted("{:#x}", address));
        if (const Result<ProcessOutcome> outcome = runProcess(std::move(command)))
            placeAtOwnFrame(entry->second, outcome->out,
                            std::filesystem::path(m_program).parent_path());
    }
    finding.source = entry->second.source;
    finding.range = entry->second.range;
}

} // namespace opwright::runner

#include "runner/probe/kept_state.h"

#include "runner/diff/differences.h"
#include "runner/probe/shrink.h"
#include "runner/rules/kept_state.h"
#include "tiling/case_text.h"

#include <algorithm>

namespace opwright::runner {
namespace {

/// One process runs no more.
constexpr std::size_t maxCasesInALife = 4096;
constexpr std::size_t maxSuspects = 4;
constexpr std::size_t maxNamedDifferences = 3;

/// Without the bytes between the fields of a known struct, which may hold anything.
std::vector<Difference> changes(const Trial& trial, const Plan& alone, const Plan& later)
{
    const OperatorFunction& function = trial.function();
    // Whether a slow case is stopped depends on the clock.
    if (!alone.fault.empty() || isHang(later))
        return {};
    if (alone.ok == later.ok && alone.tilingData == later.tilingData
        && alone.tilingKey == later.tilingKey && alone.blockDim == later.blockDim
        && alone.workspaces == later.workspaces)
        return {};
    std::vector<Difference> found = PlanComparer(function, function).differences(alone, later);
    for (std::size_t measure = 0; measure < function.description().measures.size(); ++measure) {
        if (function.fieldOf(alone, measure) != nullptr)
            std::erase_if(found, [](const Difference& each) { return each.what == "tilingData"; });
    }
    return found;
}

/// What `earlier` changes of `victim`. An address or the time differs by itself, and is left out.
std::vector<Difference> steadyChanges(Trial& trial, std::vector<Request> earlier,
                                      const Request& victim)
{
    earlier.push_back(victim);
    const auto once = [&] {
        const Plan alone = trial.run(victim);
        return changes(trial, alone, trial.runInLives(earlier, earlier.size()).back());
    };
    std::vector<Difference> found = once();
    const std::vector<Difference> again = once();
    std::erase_if(found,
                  [&](const Difference& each) { return std::ranges::count(again, each) == 0; });
    found.resize(std::min(found.size(), maxNamedDifferences));
    return found;
}

std::optional<ProbeFinding> blame(Trial& trial, std::span<const Request> earlier,
                                  const Request& victim)
{
    std::vector<Request> pairs;
    for (const Request& request : earlier)
        pairs.insert(pairs.end(), {request, victim});
    const Plan alone = trial.run(victim);
    const std::vector<Plan> plans = trial.runInLives(pairs, 2);
    std::optional<Request> culprit;
    for (std::size_t index = 0; index < earlier.size(); ++index) {
        if ((!culprit || sizeOf(earlier[index]) < sizeOf(*culprit))
            && !changes(trial, alone, plans[2 * index + 1]).empty())
            culprit = earlier[index];
    }
    const std::vector<Difference> found = steadyChanges(
        trial, culprit ? std::vector{*culprit} : std::vector(earlier.begin(), earlier.end()),
        victim);
    if (found.empty())
        return std::nullopt;
    Diagnostic finding = rules::keptState.finding(
        culprit ? Message::tr("the tiling function keeps state: after {}, this case gets {}",
                              inputsText(*culprit), differencesText(found))
                : Message::tr(
                      "the tiling function keeps state: after {} other cases, this case gets {}",
                      earlier.size(), differencesText(found)));
    finding.advice =
        Message::tr("A framework tiles every call in one process. Look for a global or "
                    "static variable that is not set on every path, and make it local.");
    return ProbeFinding{asHazard(std::move(finding)), victim, 0, culprit};
}

} // namespace

std::optional<ProbeFinding> findKeptState(Trial& trial, std::vector<Request> cases)
{
    cases.resize(std::min(cases.size(), maxCasesInALife));
    for (int order = 0; order < 2; ++order) {
        const std::vector<Plan> alone = trial.run(cases);
        const std::vector<Plan> inTurn = trial.runInLives(cases, maxCasesInALife);
        std::vector<std::size_t> changed;
        for (std::size_t index = 1; index < cases.size(); ++index) {
            if (!changes(trial, alone[index], inTurn[index]).empty())
                changed.push_back(index);
        }
        std::ranges::stable_sort(changed, {},
                                 [&](std::size_t index) { return sizeOf(cases[index]); });
        for (std::size_t suspect = 0; suspect < std::min(changed.size(), maxSuspects); ++suspect) {
            const std::size_t index = changed[suspect];
            if (std::optional<ProbeFinding> finding =
                    blame(trial, std::span(cases).first(index), cases[index])) {
                finding->cases = changed.size();
                return finding;
            }
        }
        std::ranges::reverse(cases);
    }
    return std::nullopt;
}

} // namespace opwright::runner

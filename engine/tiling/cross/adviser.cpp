#include "tiling/cross/adviser.h"

#include "tiling/cross/function.h"
#include "tiling/cross/simulator.h"
#include "tiling/cross/suggestion.h"
#include "tiling/cross/trace.h"

namespace opwright::tiling::cross {

Calculation CrossAdviser::calculation(const Request& request) const
{
    std::vector<Step> steps;
    const Result<Tiling> tiling =
        caseOf(request).and_then([&](const Case& input) { return tile(input, steps); });
    Calculation calculation{tiling ? limiterText(tiling->limiter) : tiling.error().message, {}};
    for (Step& step : steps) {
        const bool decisive =
            tiling && step.bound != Limiter::Nothing && step.bound == tiling->limiter;
        calculation.lines.push_back(
            {std::move(step.what), std::move(step.working), step.result, decisive});
    }
    return calculation;
}

std::optional<Suggestion> CrossAdviser::suggestion(const Request& request) const
{
    const Result<Tiling> vendor = tilingOf(request);
    if (!vendor || vendor->tiles == 0)
        return std::nullopt;
    const std::optional<Tiling> suggested = suggest(*vendor);
    Suggestion suggestion{
        .text = suggestionText(*vendor, suggested),
        .basis = Message::tr("This is a model, not a device timing: it counts the busiest core's "
                             "vectors, plus {} for starting each tile.",
                             tileStartCost),
        .measures = {"tileDataNum", "tiles", "blockDim", "ubUse", "busiestCore"}};
    if (suggested && *suggested != *vendor) {
        suggestion.plan = planOf(*suggested);
        suggestion.trace = traceOf(*suggested);
    }
    return suggestion;
}

Result<Verification> CrossAdviser::verify(const Request& request, const Progress& progress) const
{
    return tilingOf(request)
        .and_then([&](const Tiling& tiling) { return simulate(tiling, progress); })
        .map([](const Simulation& simulation) {
            return Verification{
                simulation.correct(), simulationText(simulation),
                Message::tr("It runs the vendor's plan on the CPU, tile by tile and "
                            "core by core. It checks addresses, not the UB's size.")};
        });
}

} // namespace opwright::tiling::cross

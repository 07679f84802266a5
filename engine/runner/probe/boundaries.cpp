#include "runner/probe/boundaries.h"

#include "runner/probe/wraps.h"

#include <algorithm>

namespace opwright::runner {
namespace {

/// By then, every core of any chip has several tiles.
constexpr std::int64_t ladderElements = std::int64_t{1} << 26U;
constexpr std::int64_t searchParts = 8;
constexpr std::size_t maxTurnsPerGrowth = 8;
constexpr std::size_t maxTileLengths = 2;
constexpr std::int64_t shortestTile = 8;

/// What stays the same between two boundaries.
auto courseOf(const Plan& plan, const Growth& growth)
{
    const std::uint32_t blocks = plan.ok ? plan.blockDim.value_or(0) : 0;
    return std::tuple(plan.ok, plan.ok ? plan.tilingKey : 0, blocks > 1,
                      blocks >= growth.start.soc.cores);
}

/// Two extents of a growth with a boundary between them.
struct Turn
{
    std::size_t growth = 0;
    std::int64_t low = 0;
    std::int64_t high = 0;
    Plan lowPlan;

    std::int64_t stride() const { return ceilDiv(high - low, searchParts); }
};

/// All at once, since starting the operator costs more than its cases.
void narrow(std::vector<Turn>& turns, std::span<const Growth> growths, Trial& trial)
{
    for (;;) {
        std::vector<Request> requests;
        for (const Turn& turn : turns) {
            for (std::int64_t at = turn.low + turn.stride(); at < turn.high; at += turn.stride())
                requests.push_back(growths[turn.growth].at(at));
        }
        if (requests.empty())
            return;
        const std::vector<Plan> plans = trial.run(requests);
        auto plan = plans.begin();
        for (Turn& turn : turns) {
            const Growth& growth = growths[turn.growth];
            const std::int64_t stride = turn.stride();
            const std::int64_t end = turn.high;
            for (std::int64_t at = turn.low + stride; at < end; at += stride, ++plan) {
                if (at < turn.high)
                    (courseOf(*plan, growth) == courseOf(turn.lowPlan, growth) ? turn.low
                                                                               : turn.high) = at;
            }
        }
    }
}

/// A field that has grown with the tensor and then stopped, or that could be a part of the UB.
std::vector<std::int64_t> tileLengthsIn(std::span<const Plan> ladder, const Growth& growth,
                                        const OperatorFunction& function)
{
    const auto last = std::ranges::find_if(ladder.rbegin(), ladder.rend(), &Plan::ok);
    if (ladder.rend() - last < 2 || !alike(last[0], last[1]))
        return {};
    std::set<std::int64_t, std::greater<>> lengths;
    for (const TilingField& field : integerFields(function, *last)) {
        const double value = fieldValue(*last, field);
        if (value == fieldValue(last[1], field) && value >= shortestTile
            && value < static_cast<double>(growth.start.soc.ubBytes)
            && value != growth.start.soc.cores && value != static_cast<double>(growth.others()))
            lengths.insert(static_cast<std::int64_t>(value));
    }
    std::vector<std::int64_t> longest(lengths.begin(), lengths.end());
    longest.resize(std::min(longest.size(), maxTileLengths));
    return longest;
}

} // namespace

std::vector<Growth> sizeValuesOf(const Request& base, Trial& trial)
{
    constexpr std::int64_t usualSize = 1000;
    std::vector<Growth> growths;
    if (std::ranges::none_of(base.outputs, &Tensor::infersShape))
        return growths;
    const std::vector<Growth> candidates = valueGrowthsOf(base);
    std::vector<Request> requests;
    for (const Growth& growth : candidates)
        requests.insert(requests.end(), {growth.at(usualSize), growth.at(2 * usualSize)});
    const std::vector<Plan> plans = trial.run(requests);
    const auto elements = [](const Plan& plan) {
        return plan.ok && !plan.outputs.empty()
            ? elementCount(plan.outputs.front().shape).value_or(0)
            : 0;
    };
    // One that picks among the first input's elements, such as k of a top k, must not pass them.
    const std::int64_t inputElements =
        base.inputs.empty() ? 0 : elementCount(base.inputs.front().shape).value_or(0);
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        const std::int64_t once = elements(plans[2 * index]);
        if (once == usualSize && elements(plans[2 * index + 1]) == 2 * once
            && inputElements < usualSize)
            growths.push_back(candidates[index]);
    }
    return growths;
}

Extents aroundTile(std::int64_t elements, const Growth& growth)
{
    const std::int64_t cores = growth.start.soc.cores;
    const std::int64_t tile = std::max<std::int64_t>(elements / growth.others(), 1);
    const std::int64_t round = cores * tile;
    Extents extents{tile - 1,     tile,      tile + 1,      2 * tile,
                    2 * tile + 1, round - 1, round,         round + 1,
                    round + tile, 2 * round, 2 * round + 1, 3 * round - tile / 2 - 1};
    std::erase_if(extents, [&](std::int64_t extent) {
        return extent < 1 || extent > ladderElements / growth.others();
    });
    return extents;
}

std::vector<Extents> boundariesOf(std::span<const Growth> growths, Trial& trial)
{
    std::vector<Request> requests;
    std::vector<std::size_t> starts{0};
    for (const Growth& growth : growths) {
        for (std::int64_t extent = 1; extent <= ladderElements / growth.others(); extent *= 2)
            requests.push_back(growth.at(extent));
        starts.push_back(requests.size());
    }
    const std::vector<Plan> plans = trial.run(requests);

    std::vector<Extents> extents(growths.size());
    std::vector<Turn> turns;
    for (std::size_t index = 0; index < growths.size(); ++index) {
        const Growth& growth = growths[index];
        const auto ladder =
            std::span(plans).subspan(starts[index], starts[index + 1] - starts[index]);
        const std::size_t most = turns.size() + maxTurnsPerGrowth;
        for (std::size_t step = 1; step < ladder.size() && turns.size() < most; ++step) {
            const std::int64_t extent = std::int64_t{1} << step;
            if (courseOf(ladder[step - 1], growth) != courseOf(ladder[step], growth))
                turns.push_back({index, extent / 2, extent, ladder[step - 1]});
        }
        for (const std::int64_t length : tileLengthsIn(ladder, growth, trial.function()))
            extents[index].merge(aroundTile(length, growth));
    }
    narrow(turns, growths, trial);
    for (const Turn& turn : turns)
        extents[turn.growth].insert({turn.low, turn.high});
    return extents;
}

} // namespace opwright::runner

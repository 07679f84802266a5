#include "kernel/timeline.h"

#include <algorithm>
#include <array>
#include <utility>

namespace opwright::kernel {

std::vector<std::uint32_t> turnsOf(const Timeline& timeline)
{
    std::vector<std::uint32_t> turns;
    std::array<std::uint32_t, pipeCount> nextFree{};
    for (const Step& step : timeline.steps) {
        std::uint32_t& own = nextFree[static_cast<std::size_t>(step.pipe)];
        std::uint32_t turn = std::max(own, nextFree[static_cast<std::size_t>(Pipe::Scalar)]);
        for (const std::uint32_t awaited : step.after) {
            if (awaited < turns.size())
                turn = std::max(turn, turns[awaited] + 1);
        }
        turns.push_back(turn);
        own = turn + 1;
    }
    return turns;
}

Timeline withoutImpliedWaits(const Timeline& timeline)
{
    const std::vector<Step>& steps = timeline.steps;
    Timeline plain = timeline;
    std::array<const Step*, pipeCount> last{};
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const Step* before =
            std::exchange(last[static_cast<std::size_t>(steps[index].pipe)], &steps[index]);
        std::erase_if(plain.steps[index].after, [&](std::uint32_t awaited) {
            const auto covers = [&](const Step& other) {
                return std::ranges::any_of(other.after, [&](std::uint32_t each) {
                    return each >= awaited && steps[each].pipe == steps[awaited].pipe;
                });
            };
            return (before != nullptr && covers(*before))
                || std::ranges::any_of(steps[index].after,
                                       [&](std::uint32_t other) { return covers(steps[other]); });
        });
    }
    return plain;
}

} // namespace opwright::kernel

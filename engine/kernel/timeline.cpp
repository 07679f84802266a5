#include "kernel/timeline.h"

#include <algorithm>
#include <array>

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

} // namespace opwright::kernel

#pragma once

#include "core/progress.h"
#include "tiling/cross/kernel.h"

namespace opwright::tiling::cross {

inline constexpr std::int64_t maxSimulatedElements = std::int64_t{1} << 26U;
inline constexpr std::size_t maxListedRuns = 8;

/// What became of the output's elements.
struct Simulation
{
    std::int64_t writtenOnce = 0;
    std::int64_t writtenAgain = 0;
    std::int64_t unwritten = 0;
    /// The first `maxListedRuns` runs of elements that were not written exactly once.
    std::vector<Run> faultyRuns;
    /// Elements that differ from a plain cross product. Absent where the axis is not 3, for
    /// there is no such product then.
    std::optional<std::int64_t> wrong;

    bool correct() const { return writtenAgain == 0 && unwritten == 0 && wrong == 0; }
};

/// Runs the tiles on the CPU, core by core, on small integers that every dtype holds exactly.
/// It follows the kernel's addressing, not its memory: a UB overflow does no harm here.
Result<Simulation> simulate(const Tiling& tiling, const Progress& progress = {});

Message simulationText(const Simulation& simulation);

} // namespace opwright::tiling::cross

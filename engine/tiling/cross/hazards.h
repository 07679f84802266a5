#pragma once

#include "tiling/cross/tiling.h"
#include "tiling/function.h"

namespace opwright::tiling::cross {

/// Launched cores whose mean work is below this percentage of the busiest's are poorly balanced.
inline constexpr int poorBalancePercent = 75;

std::vector<HazardRule> hazardRules();
/// Which of `hazardRules` apply. It allocates nothing, for sweeps.
HazardMask hazardMask(const Tiling& tiling);
/// The same rules in words, errors first.
std::vector<Hazard> hazardsOf(const Tiling& tiling);

} // namespace opwright::tiling::cross

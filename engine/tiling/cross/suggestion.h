#pragma once

#include "tiling/cross/tiling.h"

#include <optional>

namespace opwright::tiling::cross {

/// What the model charges for starting a tile, in vectors. Without such a charge the best tile
/// would always be the smallest. It is an assumption, not a device timing.
inline constexpr std::int64_t tileStartCost = 64;

/// The busiest core's vectors, plus `tileStartCost` for each of its tiles.
double modelledWork(const Tiling& tiling);

/// The tiling that fits the UB with the least `modelledWork`; `vendor` itself where none is
/// better. Strided tiles are whole 32-byte copies where one fits. Nothing where no tile fits.
std::optional<Tiling> suggest(const Tiling& vendor);

/// One sentence on how `suggested` compares with `vendor`.
Message suggestionText(const Tiling& vendor, const std::optional<Tiling>& suggested);

} // namespace opwright::tiling::cross

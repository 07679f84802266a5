#pragma once

#include "tiling/cross/tiling.h"

#include <algorithm>

// What the kernel does with a tiling. All of it is closed formulas, so a plan of a billion tiles
// costs no more to ask about than one of ten.
namespace opwright::tiling::cross {

/// Buffers are allocated, and rows copied, in units of this many bytes.
inline constexpr std::int64_t copyBytes = 32;
/// Each queue is double-buffered.
inline constexpr std::int64_t queueDepth = 2;

/// What the kernel allocates in the UB.
struct Buffers
{
    std::int64_t queues = 0;
    /// Of each of a queue's two buffers.
    std::int64_t queueBytes = 0;
    std::int64_t scratch = 0;
    std::int64_t scratchBytes = 0;

    std::int64_t total() const { return queues * queueDepth * queueBytes + scratch * scratchBytes; }
};

/// What one more vector in the tile adds to one queue buffer.
inline std::int64_t bufferSlotBytes(const Tiling& tiling)
{
    return tiling.elementBytes * (tiling.grouped() ? components : 1);
}

inline bool usesVectorUnit(const Tiling& tiling)
{
    return !tiling.grouped() && tiling.elementBytes > 1;
}

inline Buffers buffersOf(const Tiling& tiling)
{
    const auto bytesFor = [&](std::int64_t slotBytes) {
        return ceilDiv(tiling.tileDataNum * slotBytes, copyBytes) * copyBytes;
    };
    Buffers buffers{tiling.grouped() ? 3 : 3 * components, bytesFor(bufferSlotBytes(tiling))};
    if (usesVectorUnit(tiling)) {
        const bool widened = tiling.dtype == Dtype::Float16; // It is computed in float32.
        buffers.scratch = widened ? 8 : 1;
        buffers.scratchBytes = bytesFor(widened ? 4 : tiling.elementBytes);
    }
    return buffers;
}

/// A run of vectors within one row.
struct Tile
{
    std::int64_t row = 0;
    std::int64_t start = 0;
    std::int64_t length = 0;
};

/// `index` is less than `tiling.tiles`.
Tile tileAt(const Tiling& tiling, std::int64_t index);
/// The tile that holds the vector at `position` of `row`.
std::int64_t tileHolding(const Tiling& tiling, std::int64_t row, std::int64_t position);

/// Neighbours, be they tiles or elements.
struct Run
{
    std::int64_t first = 0;
    std::int64_t count = 0;

    std::int64_t end() const { return first + count; }
    bool operator==(const Run&) const = default;
};

/// The elements of the flat tensor that a tile copies: one run, or three in strided mode.
std::vector<Run> elementsOf(const Tiling& tiling, const Tile& tile);

/// None for an idle core.
inline Run tilesOfCore(const Tiling& tiling, std::int64_t core)
{
    if (core >= tiling.blockDim)
        return {tiling.tiles, 0};
    const std::int64_t each = tiling.tiles / tiling.blockDim;
    const std::int64_t extra = tiling.tiles % tiling.blockDim;
    return {core * each + std::min(core, extra), each + (core < extra ? 1 : 0)};
}

/// How many vectors the tiles before `index` hold.
inline std::int64_t vectorsBefore(const Tiling& tiling, std::int64_t index)
{
    if (index == 0)
        return 0;
    return index / tiling.tilesPerRow * tiling.rowLength()
        + index % tiling.tilesPerRow * tiling.tileDataNum;
}

/// Core 0 is never outdone: no core has more tiles, and a run that begins with a row meets the
/// fewest tails.
inline std::int64_t busiestCoreVectors(const Tiling& tiling)
{
    return vectorsBefore(tiling, tilesOfCore(tiling, 0).count);
}

/// The mean work of `cores` cores as a percentage of the busiest one's; NaN without any work.
inline double loadPercent(const Tiling& tiling, std::int64_t cores)
{
    return 100.0 * static_cast<double>(tiling.vectors())
        / (static_cast<double>(cores) * static_cast<double>(busiestCoreVectors(tiling)));
}

inline double ubPercent(const Tiling& tiling)
{
    return 100.0 * static_cast<double>(tiling.ubBytes) / static_cast<double>(tiling.ub);
}

} // namespace opwright::tiling::cross

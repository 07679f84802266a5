#include "tiling/cross/kernel.h"

namespace opwright::tiling::cross {

Tile tileAt(const Tiling& tiling, std::int64_t index)
{
    const std::int64_t start = index % tiling.tilesPerRow * tiling.tileDataNum;
    return {index / tiling.tilesPerRow, start,
            std::min(tiling.tileDataNum, tiling.rowLength() - start)};
}

std::int64_t tileHolding(const Tiling& tiling, std::int64_t row, std::int64_t position)
{
    return row * tiling.tilesPerRow + position / tiling.tileDataNum;
}

std::vector<Run> elementsOf(const Tiling& tiling, const Tile& tile)
{
    if (tiling.grouped())
        return {{tile.start * components, tile.length * components}};
    const std::int64_t stride = tiling.intervalNum;
    const std::int64_t first = tile.row * components * stride + tile.start;
    return {{first, tile.length}, {first + stride, tile.length}, {first + 2 * stride, tile.length}};
}

} // namespace opwright::tiling::cross

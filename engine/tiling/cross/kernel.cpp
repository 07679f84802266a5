#include "tiling/cross/kernel.h"

namespace opwright::tiling::cross {

std::vector<Buffer> bufferList(const Tiling& tiling)
{
    std::vector<Buffer> list;
    if (tiling.tileDataNum == 0)
        return list;
    std::int64_t offset = 0;
    const auto add = [&](std::string name, Buffer::Role role, std::int64_t bytes) {
        list.push_back({std::move(name), role, offset, bytes});
        offset += bytes;
    };

    const Buffers buffers = buffersOf(tiling);
    const std::int64_t perTensor = buffers.queues / 3;
    for (std::int64_t queue = 0; queue < buffers.queues; ++queue) {
        const std::int64_t tensor = queue / perTensor;
        const std::string name = std::string(1, "xyz"[tensor])
            + (tiling.grouped() ? "" : std::to_string(queue % perTensor));
        for (std::int64_t half = 0; half < queueDepth; ++half)
            add(name, static_cast<Buffer::Role>(tensor), buffers.queueBytes);
    }
    for (std::int64_t index = 0; index < buffers.scratch; ++index)
        add(formatted("tmp{}", index), Buffer::Role::Scratch, buffers.scratchBytes);
    return list;
}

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

std::int64_t coreOfTile(const Tiling& tiling, std::int64_t index)
{
    const std::int64_t each = tiling.tiles / tiling.blockDim;
    const std::int64_t extra = tiling.tiles % tiling.blockDim;
    const std::int64_t inLongRuns = extra * (each + 1);
    return index < inLongRuns ? index / (each + 1) : extra + (index - inLongRuns) / each;
}

std::int64_t vectorsIn(const Tiling& tiling, Run tiles)
{
    return vectorsBefore(tiling, tiles.end()) - vectorsBefore(tiling, tiles.first);
}

} // namespace opwright::tiling::cross

#include "tiling/cross/trace.h"

#include "kernel/listed_tiles.h"
#include "tiling/cross/kernel.h"

#include <limits>

namespace opwright::tiling::cross {

namespace {

constexpr std::string_view tensorNames = "xyz";
constexpr std::uint32_t outputTensor = 2;

constexpr std::uint64_t asCount(std::int64_t number)
{
    return static_cast<std::uint64_t>(number);
}

class CrossTiles : public kernel::Tiles
{
public:
    explicit CrossTiles(const Tiling& tiling)
        : m_tiling(tiling)
    {
    }

    std::uint64_t count() const override { return asCount(m_tiling.tiles); }

    kernel::Run ofCore(std::uint32_t core) const override
    {
        const Run tiles = tilesOfCore(m_tiling, core);
        return {asCount(tiles.first), asCount(tiles.count)};
    }

    std::uint64_t elementsBefore(std::uint64_t tile) const override
    {
        return asCount(vectorsBefore(m_tiling, static_cast<std::int64_t>(tile)) * components);
    }

    std::uint64_t fullElements() const override
    {
        return asCount(m_tiling.tileDataNum * components);
    }

    std::vector<kernel::Region> regionsOf(std::uint64_t tile) const override
    {
        return regionsOfTiles({static_cast<std::int64_t>(tile), 1});
    }

    std::vector<kernel::Region> regionsOfCore(std::uint32_t core) const override
    {
        return regionsOfTiles(tilesOfCore(m_tiling, core));
    }

    std::optional<kernel::Piece> pieceFrom(std::uint32_t, std::uint64_t offset) const override
    {
        if (offset >= bytesOf(m_tiling.vectors() * components))
            return std::nullopt;
        const std::int64_t element = static_cast<std::int64_t>(offset) / m_tiling.elementBytes;
        const std::int64_t stride = m_tiling.intervalNum;
        const std::int64_t tile = m_tiling.grouped()
            ? tileHolding(m_tiling, 0, element / components)
            : tileHolding(m_tiling, element / stride / components, element % stride);
        const std::vector<Run> runs = elementsOf(m_tiling, tileAt(m_tiling, tile));
        const Run run = *std::ranges::upper_bound(runs, element, {}, &Run::end);
        return kernel::Piece{{bytesOf(run.first), bytesOf(run.count)}, asCount(tile)};
    }

private:
    std::uint64_t bytesOf(std::int64_t elements) const
    {
        return asCount(elements * m_tiling.elementBytes);
    }

    /// The rest of a row, whole rows, and the start of another.
    std::vector<kernel::Region> regionsOfTiles(Run tiles) const
    {
        const std::int64_t length = m_tiling.rowLength();
        const std::int64_t end = vectorsBefore(m_tiling, tiles.end());
        std::vector<kernel::Region> regions;
        for (std::int64_t vector = vectorsBefore(m_tiling, tiles.first); vector < end;) {
            const std::int64_t start = vector % length;
            const std::int64_t whole = start == 0 ? (end - vector) / length * length : 0;
            const std::int64_t vectors = whole > 0 ? whole : std::min(length - start, end - vector);
            kernel::Region region{.offset = bytesOf(vector * components),
                                  .bytes = bytesOf(vectors * components)};
            if (whole == 0 && !m_tiling.grouped())
                region = {.offset = bytesOf((vector - start) * components + start),
                          .bytes = bytesOf(vectors),
                          .rows = components,
                          .stride = bytesOf(length)};
            for (; region.tensor <= outputTensor; ++region.tensor) {
                region.write = region.tensor == outputTensor;
                regions.push_back(region);
            }
            vector += vectors;
        }
        return kernel::joinedRegions(std::move(regions));
    }

    Tiling m_tiling;
};

/// Queues first, then scratch.
std::vector<kernel::Buffer> allocationsOf(const Tiling& tiling)
{
    using Role = kernel::Buffer::Role;
    std::vector<kernel::Buffer> list;
    if (tiling.tileDataNum == 0)
        return list;
    const auto add = [&](std::string name, Role role, std::int64_t bytes) {
        const std::uint64_t offset = list.empty() ? 0 : list.back().offset + list.back().bytes;
        list.push_back({std::move(name), role, offset, asCount(bytes)});
    };
    const Buffers buffers = buffersOf(tiling);
    const std::int64_t perTensor = buffers.queues / std::ssize(tensorNames);
    for (std::int64_t queue = 0; queue < buffers.queues; ++queue) {
        const std::uint64_t tensor = asCount(queue / perTensor);
        const std::string name =
            tensorNames[tensor] + (tiling.grouped() ? "" : std::to_string(queue % perTensor));
        for (std::int64_t half = 0; half < queueDepth; ++half)
            add(name, tensor == outputTensor ? Role::Output : Role::Input, buffers.queueBytes);
    }
    for (std::int64_t index = 0; index < buffers.scratch; ++index)
        add(formatted("tmp{}", index), Role::Scratch, buffers.scratchBytes);
    return list;
}

} // namespace

kernel::Trace traceOf(const Tiling& tiling)
{
    kernel::Trace trace{.buffers = allocationsOf(tiling),
                        .ubBytes = asCount(tiling.ubBytes),
                        .ubLimit = asCount(tiling.ub),
                        .blockDim = static_cast<std::uint32_t>(tiling.blockDim),
                        .chipCores = static_cast<std::uint32_t>(tiling.cores)};
    if (tiling.elements > std::numeric_limits<std::int64_t>::max() / tiling.elementBytes) {
        trace.whyNot = Message::tr("the size of the tensor in bytes does not fit in 63 bits");
        return trace;
    }
    for (const char name : tensorNames)
        trace.tensors.push_back(
            {.name = std::string(1, name),
             .bytes = asCount(tiling.elements * tiling.elementBytes),
             .elementBytes = asCount(tiling.elementBytes),
             .rowBytes = tiling.grouped() ? 0 : asCount(tiling.intervalNum * tiling.elementBytes)});
    trace.tensors[outputTensor].role = kernel::Tensor::Role::Output;
    trace.tensors[outputTensor].written =
        asCount(tiling.vectors() * components * tiling.elementBytes);
    trace.ran = true;
    trace.tileCount = asCount(tiling.tiles);
    trace.tiles = std::make_shared<CrossTiles>(tiling);
    return trace;
}

} // namespace opwright::tiling::cross

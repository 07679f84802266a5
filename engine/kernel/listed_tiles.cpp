#include "kernel/listed_tiles.h"

#include <algorithm>
#include <tuple>

namespace opwright::kernel {

namespace {

/// `regions` are joined. A workspace counts only where nothing else is moved.
std::uint64_t elementsMoved(const TileRegions& regions, std::span<const Tensor> tensors)
{
    std::uint64_t most = 0;
    std::uint64_t mostOfWorkspace = 0;
    std::uint64_t bytes = 0;
    const Region* previous = nullptr;
    for (const Region& region : regions) {
        if (previous == nullptr || previous->tensor != region.tensor
            || previous->write != region.write)
            bytes = 0;
        previous = &region;
        bytes += region.bytes * region.rows;
        const Tensor& tensor = tensors[region.tensor];
        std::uint64_t& record = tensor.role == Tensor::Role::Workspace ? mostOfWorkspace : most;
        record = std::max(record, bytes / std::max<std::uint64_t>(tensor.elementBytes, 1));
    }
    return most > 0 ? most : mostOfWorkspace;
}

/// The first row of `region` that ends after `offset`, as the region itself does.
Run rowFrom(const Region& region, std::uint64_t offset)
{
    const std::uint64_t firstEnd = region.offset + region.bytes;
    const std::uint64_t row = offset < firstEnd ? 0 : (offset - firstEnd) / region.stride + 1;
    return {region.offset + row * region.stride, region.bytes};
}

} // namespace

std::vector<Region> joinedRegions(std::vector<Region> regions)
{
    std::erase_if(regions, [](const Region& each) { return each.bytes == 0 || each.rows == 0; });
    for (Region& region : regions) {
        if (region.rows == 1 || region.stride <= region.bytes)
            region = {region.tensor, region.write, region.offset, region.end() - region.offset};
    }
    std::ranges::sort(regions, {}, [](const Region& region) {
        return std::tuple(region.tensor, region.write, region.offset);
    });
    std::vector<Region> joined;
    for (const Region& region : regions) {
        Region* last = joined.empty() ? nullptr : &joined.back();
        if (last != nullptr && last->tensor == region.tensor && last->write == region.write
            && last->rows == region.rows && last->stride == region.stride
            && region.offset <= last->offset + last->bytes)
            last->bytes = std::max(last->bytes, region.offset + region.bytes - last->offset);
        else
            joined.push_back(region);
    }
    return joined;
}

ListedTiles::ListedTiles(std::vector<std::vector<TileRegions>> cores,
                         std::span<const Tensor> tensors)
    : m_entries(tensors.size())
{
    for (std::vector<TileRegions>& core : cores) {
        for (TileRegions& tile : core) {
            m_tiles.push_back(joinedRegions(std::move(tile)));
            const std::uint64_t elements = elementsMoved(m_tiles.back(), tensors);
            m_before.push_back(m_before.back() + elements);
            m_full = std::max(m_full, elements);
            for (const Region& region : m_tiles.back()) {
                if (region.write != (tensors[region.tensor].role == Tensor::Role::Input))
                    m_entries[region.tensor].push_back({region, m_tiles.size() - 1});
            }
        }
        m_firstOfCore.push_back(m_tiles.size());
    }
    for (std::vector<Entry>& entries : m_entries) {
        std::ranges::stable_sort(entries, {}, [](const Entry& each) { return each.region.offset; });
        std::uint64_t reach = 0;
        for (Entry& entry : entries)
            entry.reach = reach = std::max(reach, entry.region.end());
    }
}

Run ListedTiles::ofCore(std::uint32_t core) const
{
    if (core >= m_firstOfCore.size() - 1)
        return {count(), 0};
    return {m_firstOfCore[core], m_firstOfCore[core + 1] - m_firstOfCore[core]};
}

std::optional<Piece> ListedTiles::pieceFrom(std::uint32_t tensor, std::uint64_t offset) const
{
    const std::vector<Entry>& entries = m_entries[tensor];
    std::optional<Piece> nearest;
    for (auto entry = std::ranges::upper_bound(entries, offset, {}, &Entry::reach);
         entry != entries.end(); ++entry) {
        if (nearest && nearest->bytes.first <= std::max(offset, entry->region.offset))
            break;
        if (entry->region.end() <= offset)
            continue;
        const Run row = rowFrom(entry->region, offset);
        if (!nearest || row.first < nearest->bytes.first)
            nearest = {row, entry->tile};
    }
    return nearest;
}

std::vector<Region> ListedTiles::regionsOfCore(std::uint32_t core) const
{
    const Run tiles = ofCore(core);
    std::vector<Region> regions;
    for (std::uint64_t tile = tiles.first; tile < tiles.end(); ++tile)
        regions.insert(regions.end(), m_tiles[tile].begin(), m_tiles[tile].end());
    return joinedRegions(std::move(regions));
}

} // namespace opwright::kernel

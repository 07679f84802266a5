#pragma once

#include "kernel/trace.h"

namespace opwright::kernel {

/// What one tile reads and writes.
using TileRegions = std::vector<Region>;

/// The tiles of a kernel that was really run. Its memory grows with their regions, not their rows.
class ListedTiles : public Tiles
{
public:
    /// `cores` has, for each launched core, its tiles in order. A region may pass its tensor's end.
    ListedTiles(std::vector<std::vector<TileRegions>> cores, std::span<const Tensor> tensors);

    std::uint64_t count() const override { return m_tiles.size(); }
    Run ofCore(std::uint32_t core) const override;
    std::uint64_t elementsBefore(std::uint64_t tile) const override { return m_before[tile]; }
    std::uint64_t fullElements() const override { return m_full; }
    std::vector<Region> regionsOf(std::uint64_t tile) const override { return m_tiles[tile]; }
    std::optional<Piece> pieceFrom(std::uint32_t tensor, std::uint64_t offset) const override;
    std::vector<Region> regionsOfCore(std::uint32_t core) const override;

private:
    struct Entry
    {
        Region region;
        std::uint64_t tile = 0;
        /// The farthest end of this entry and of those before it.
        std::uint64_t reach = 0;
    };

    std::vector<TileRegions> m_tiles;
    /// The first tile of each core, and then `count()`.
    std::vector<std::uint64_t> m_firstOfCore{0};
    std::vector<std::uint64_t> m_before{0};
    std::uint64_t m_full = 0;
    /// For each tensor, the regions that its pieces come from, by offset.
    std::vector<std::vector<Entry>> m_entries;
};

/// By tensor, reads before writes, then by offset; with touching single runs made one.
std::vector<Region> joinedRegions(std::vector<Region> regions);

} // namespace opwright::kernel

#pragma once

#include "core/diagnostic.h"

#include <memory>

/// What a kernel did with a plan, and what can be wrong with that.
namespace opwright::kernel {

/// Neighbours, be they tiles or bytes.
struct Run
{
    std::uint64_t first = 0;
    std::uint64_t count = 0;

    std::uint64_t end() const { return first + count; }
    bool operator==(const Run&) const = default;
};

/// A line of the kernel's source.
struct Place
{
    /// Absolute; empty where the place is not known.
    std::string file;
    std::uint32_t line = 0;

    bool operator==(const Place&) const = default;
};

/// One allocation in the UB. A double-buffered queue has two, of one name.
struct Buffer
{
    enum class Role : std::uint8_t { Input, Output, Scratch };

    /// As in the source.
    std::string name;
    Role role = Role::Scratch;
    std::uint64_t offset = 0;
    /// Rounded up as the allocator does.
    std::uint64_t bytes = 0;
    /// Its `InitBuffer` call.
    Place place;
};

/// One argument of the kernel in global memory.
struct Tensor
{
    enum class Role : std::uint8_t { Input, Output, Workspace };

    std::string name;
    Role role = Role::Input;
    std::uint64_t bytes = 0;
    std::uint64_t elementBytes = 1;
    /// How many bytes make one row of a picture; 0 leaves that to the picture.
    std::uint64_t rowBytes = 0;
    /// Of an output, how many of its bytes were written; absent where that is not known.
    std::optional<std::uint64_t> written;
};

/// Bytes of one tensor: `rows` runs of `bytes` each, whose starts lie `stride` apart.
struct Region
{
    /// An index into `Trace::tensors`.
    std::uint32_t tensor = 0;
    bool write = false;
    std::uint64_t offset = 0;
    std::uint64_t bytes = 0;
    std::uint64_t rows = 1;
    std::uint64_t stride = 0;

    std::uint64_t end() const { return offset + (rows - 1) * stride + bytes; }
    bool operator==(const Region&) const = default;
};

/// A run of a tensor's bytes, and the tile that moved it.
struct Piece
{
    Run bytes;
    std::uint64_t tile = 0;

    bool operator==(const Piece&) const = default;
};

/// The rounds of copying in, computing and copying out, numbered core after core. They are asked
/// for and not listed, so that formulas can stand for a billion of them.
class Tiles
{
public:
    virtual ~Tiles() = default;

    virtual std::uint64_t count() const = 0;
    /// For a core with no tiles, none, at the place where they would be.
    virtual Run ofCore(std::uint32_t core) const = 0;
    /// The elements of all tiles before `tile`, which may be `count()`. A tile has as many as it
    /// moves of the tensor of which it moves the most.
    virtual std::uint64_t elementsBefore(std::uint64_t tile) const = 0;
    /// The elements of the largest tile. A smaller tile is a tail.
    virtual std::uint64_t fullElements() const = 0;
    /// What one tile reads and writes.
    virtual std::vector<Region> regionsOf(std::uint64_t tile) const = 0;
    /// The piece that holds byte `offset` of a tensor, or else the next one. The pieces of an
    /// input are what was read, and those of other tensors what was written.
    virtual std::optional<Piece> pieceFrom(std::uint32_t tensor, std::uint64_t offset) const = 0;
    /// What one core reads and writes in all, with neighbours joined.
    virtual std::vector<Region> regionsOfCore(std::uint32_t core) const = 0;

    std::uint64_t elementsIn(Run tiles) const;
    /// `tile` is less than `count()`, and `cores` were launched.
    std::uint32_t coreOf(std::uint64_t tile, std::uint32_t cores) const;
    /// The first tail among `tiles`.
    std::optional<std::uint64_t> firstTailIn(Run tiles) const;
    /// The tile that holds element `element`, counted as by `elementsBefore`; or the last one.
    std::uint64_t holding(std::uint64_t element) const;
};

/// All that one core did.
struct Share
{
    std::uint64_t tiles = 0;
    /// With neighbours joined. Absent where there were too many to keep.
    std::optional<std::vector<Region>> regions;
};

struct Trace
{
    /// The kernel ran to its end, or to a fault of its own.
    bool ran = false;
    /// Why it did not, as in "the operator has no kernel". A run that was cut short still has its
    /// buffers.
    Message whyNot;

    /// Those of the core and the moment that give `ubBytes`, by offset.
    std::vector<Buffer> buffers;
    /// The largest sum of live buffers on any core.
    std::uint64_t ubBytes = 0;
    /// What the chip has, which can be more than the tiling function is told.
    std::uint64_t ubLimit = 0;

    /// How many cores were launched, and how many the chip has.
    std::uint32_t blockDim = 0;
    std::uint32_t chipCores = 0;
    std::vector<Tensor> tensors;
    /// Of all cores.
    std::uint64_t tileCount = 0;
    /// Null where the kernel did not run, or where only the totals were asked for.
    std::shared_ptr<const Tiles> tiles;

    /// Those that the plan's own hazards do not hold.
    Diagnostics findings;
    /// What the kernel printed.
    std::vector<std::string> log;
    /// One for each launched core, where they were asked for in place of `tiles`.
    std::vector<Share> shares;

    /// Whether `buffers` and `ubBytes` say anything.
    bool hasBuffers() const { return ran || !buffers.empty(); }
    /// `ubBytes` as a percentage of `ubLimit`; NaN where it is not known.
    double ubUse() const;
    /// The percentage of the outputs' bytes that were written; NaN where it is not known.
    double coverage() const;
};

} // namespace opwright::kernel

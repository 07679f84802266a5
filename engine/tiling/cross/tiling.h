#pragma once

#include "core/dtype.h"
#include "core/shape.h"

#include <array>
#include <span>
#include <vector>

/// The host side of the vendor's Cross operator, faults included, and a model of its kernel.
namespace opwright::tiling::cross {

/// In the order of their tiling keys.
inline constexpr std::array dtypes{Dtype::Float32, Dtype::Int32, Dtype::Int8,
                                   Dtype::Float16, Dtype::UInt8, Dtype::Int16};
/// The components of a vector.
inline constexpr std::int64_t components = 3;

/// `ub` and `cores` are at least 1 and within the limits of a `Request`.
struct Case
{
    std::span<const std::int64_t> shape;
    /// A negative one counts from the end.
    std::int64_t dim = 0;
    Dtype dtype = Dtype::Float32;
    std::int64_t ub = 0;
    std::int64_t cores = 0;
    /// 0 stands for 32.
    std::int64_t ubBlockBytes = 0;
};

/// What kept the tile from being larger.
enum class Limiter : std::uint8_t { Nothing, Ub, RowLength, VectorCount, PerCoreCap };

/// The kernel sees the tensor as `loopTimes` x 3 x `intervalNum`, which is that many vectors.
struct Tiling
{
    std::int64_t intervalNum = 0;
    std::int64_t loopTimes = 0;
    /// Vectors in a full tile.
    std::int64_t tileDataNum = 0;
    std::int64_t blockDim = 1;
    std::int64_t tilingKey = 0;
    std::int64_t workspace = 0;
    std::int64_t tiles = 0;
    /// What the kernel allocates, which the host does not always foresee.
    std::int64_t ubBytes = 0;
    Limiter limiter = Limiter::Nothing;
    std::int64_t tilesPerRow = 0;

    // What it was made for.
    std::int64_t elements = 0;
    std::int64_t axisExtent = 0;
    Dtype dtype = Dtype::Float32;
    std::int64_t elementBytes = 0;
    std::int64_t ub = 0;
    std::int64_t cores = 0;

    /// Group mode, where a vector's components are neighbours; else strided mode.
    bool grouped() const { return intervalNum == 1; }
    /// No tile spans two rows. A row is one loop in strided mode, and everything in group mode.
    std::int64_t rows() const { return grouped() ? 1 : loopTimes; }
    std::int64_t rowLength() const { return grouped() ? loopTimes : intervalNum; }
    std::int64_t vectors() const { return loopTimes * intervalNum; }
    bool fits() const { return ubBytes <= ub; }

    bool operator==(const Tiling&) const = default;
};

/// Refuses a case on which the vendor's function would fail, except an empty tensor.
Result<Tiling> tile(const Case& input);

/// One line of the calculation.
struct Step
{
    Message what;
    /// With this case's numbers.
    std::string working;
    std::int64_t result = 0;
    /// The bound on the tile that this line gives, if any.
    Limiter bound = Limiter::Nothing;
};

/// `tile`, which also appends each line of its calculation to `steps`.
Result<Tiling> tile(const Case& input, std::vector<Step>& steps);

/// The same tensor cut into tiles of another size, and dealt to cores by the same rule.
Tiling retiled(Tiling tiling, std::int64_t tileDataNum);

/// "ub", "row-length", "vector-count", "per-core-cap" or "none".
std::string_view limiterName(Limiter limiter);
/// A sentence that names the limiter.
Message limiterText(Limiter limiter);

inline constexpr std::array fieldNames{
    "smallCoreDataNum", "bigCoreDataNum", "finalBigTileNum", "finalSmallTileNum", "tileDataNum",
    "smallTailDataNum", "bigTailDataNum", "tailBlockNum",    "intervalNum",       "loopTimes"};

/// The 80 bytes that the host sends to the kernel.
std::string tilingData(const Tiling& tiling);

} // namespace opwright::tiling::cross

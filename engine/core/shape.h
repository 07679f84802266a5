#pragma once

#include "core/result.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace opwright {

/// A tensor's extents, outermost first. A scalar has none.
using Shape = std::vector<std::int64_t>;

/// As many axes as the vendor's `gert::Shape` holds.
inline constexpr std::size_t maxRank = 25;

/// Takes `8x3x1024`, `8,3,1024`, `[8, 3, 1024]` and `(8, 3, 1024)`; `[]` is a scalar.
Result<Shape> parseShape(std::string_view text);
/// As in "8x3x1024", or "[]".
std::string shapeText(std::span<const std::int64_t> shape);

/// A shape in which a letter may stand for one extent, as in `Nx3x1024`.
struct ShapePattern
{
    /// Holds 1 where the letter stands.
    Shape shape;
    std::optional<std::size_t> freeAxis;
};
Result<ShapePattern> parseShapePattern(std::string_view text);

/// A count or a number of bytes: `196352`, `196,352`, `192K`, `1.5M`, `2GiB`. K is 1,024.
Result<std::int64_t> parseSize(std::string_view text);
/// The shortest text that `parseSize` reads back exactly: "192K", or "196352".
std::string sizeText(std::int64_t size);

inline std::optional<std::int64_t> checkedProduct(std::int64_t left, std::int64_t right)
{
    std::int64_t product = 0;
    if (__builtin_mul_overflow(left, right, &product))
        return std::nullopt;
    return product;
}

/// Nothing where an extent is negative or the count does not fit 63 bits.
std::optional<std::int64_t> elementCount(std::span<const std::int64_t> shape);

/// For `value` of at least 0 and `divisor` of at least 1. It cannot overflow.
constexpr std::int64_t ceilDiv(std::int64_t value, std::int64_t divisor)
{
    return value / divisor + (value % divisor != 0 ? 1 : 0);
}

} // namespace opwright

#pragma once

#include "core/result.h"

#include <cstdint>
#include <string_view>

namespace opwright {

/// A tensor's element type. The values are those of the vendor's `ge::DataType`.
enum class Dtype : std::uint8_t {
    Float32 = 0,
    Float16 = 1,
    Int8 = 2,
    Int32 = 3,
    UInt8 = 4,
    Int16 = 6,
    UInt16 = 7,
    UInt32 = 8,
    Int64 = 9,
    UInt64 = 10,
    Float64 = 11,
    Bool = 12,
    Complex64 = 16,
    Complex128 = 17,
    QInt8 = 18,
    QInt16 = 19,
    QInt32 = 20,
    QUInt8 = 21,
    QUInt16 = 22,
    BFloat16 = 27,
    Int4 = 29,
    UInt1 = 30,
    Int2 = 31,
    UInt2 = 32,
    Complex32 = 33,
    HiFloat8 = 34,
    Float8E5M2 = 35,
    Float8E4M3Fn = 36,
    Float8E8M0 = 37,
    Float6E3M2 = 38,
    Float6E2M3 = 39,
    Float4E2M1 = 40,
    Float4E1M2 = 41,
    HiFloat4 = 42,
};

/// As in "float16".
std::string_view dtypeName(Dtype dtype);
unsigned dtypeBits(Dtype dtype);
/// Takes the names of `dtypeName`, common others such as "half" or "fp32", and "DT_FLOAT16".
Result<Dtype> parseDtype(std::string_view text);

} // namespace opwright

#pragma once

#include "lanes.h"

namespace AscendC {

/// In the order of `device::Rounding`.
enum class RoundMode : uint8_t {
    CAST_NONE,
    CAST_RINT,
    CAST_FLOOR,
    CAST_CEIL,
    CAST_ROUND,
    CAST_TRUNC,
    CAST_ODD,
    // Only for the registers of a 950.
    CAST_HYBRID,
    CAST_EVEN,
    CAST_ZERO,
    UNKNOWN = 0xFF,
};

/// Integers saturate. From float to float, it rounds to a whole number.
template <class T, class U>
void Cast(const LocalTensor<T>& dst, const LocalTensor<U>& src, RoundMode mode, uint32_t count)
{
    device::convert(dst.operand(), src.operand(), static_cast<device::Rounding>(mode),
                    device::first(count));
}
template <class T, class U, bool isSetMask = true>
void Cast(const LocalTensor<T>& dst, const LocalTensor<U>& src, RoundMode mode, device::Mask mask,
          device::Repeats repeats, const UnaryRepeatParams& strides)
{
    device::convert(strides.target(dst), strides.source(src), static_cast<device::Rounding>(mode),
                    mask.repeated(repeats, isSetMask));
}

/// A cast from int32 to half multiplies by it.
inline void SetDeqScale(half scale)
{
    device::setDequantScale(scale);
}

template <class From, class To, RoundMode mode>
To ScalarCast(From value)
{
    return static_cast<To>(device::rounded(value, device::elementOf<From>, device::elementOf<To>,
                                           static_cast<device::Rounding>(mode)));
}
template <class From, class To, RoundMode mode>
To Cast(From value)
{
    return ScalarCast<From, To, mode>(value);
}

template <class T>
constexpr float ToFloat(const T& value)
{
    return static_cast<float>(value);
}
inline bfloat16_t ToBfloat16(float value)
{
    return value;
}
inline float Cast(bfloat16_t value)
{
    return value;
}
inline bfloat16_t Cast(float value)
{
    return value;
}

} // namespace AscendC

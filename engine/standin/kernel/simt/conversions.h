#pragma once

#include "../reg/cast.h"
#include "tuples.h"

// A thread's conversions between types. A suffix says how one rounds, and "_sat" keeps the result
// finite.
namespace standin::device::simt {

template <class To, class From>
To converted(From value, Rounding rounding, bool saturates = false)
{
    if constexpr (reg::narrowOf<To> != reg::Narrow::None) {
        return To::fromBits(reg::narrow(reg::narrowOf<To>, value, rounding, saturates));
    } else if constexpr (reg::narrowOf<From> != reg::Narrow::None) {
        return static_cast<float>(value);
    } else {
        // Between reals of one type, as from float to float, it rounds to a whole number.
        constexpr bool same = std::is_same_v<To, From> && elementOf<To>.isReal();
        const long double result = rounded(value, same ? elementOf<float> : elementOf<From>,
                                           same ? elementOf<float> : elementOf<To>, rounding);
        if (saturates && !std::isfinite(result)) {
            constexpr float most = AscendC::NumericLimits<To>::Max();
            return std::isnan(result) ? 0 : result < 0 ? -most : most;
        }
        return static_cast<To>(result);
    }
}

} // namespace standin::device::simt

// NOLINTBEGIN(bugprone-macro-parentheses)
#define STANDIN_CONVERSION(name, From, To, rounding)                                               \
    template <class T = To>                                                                        \
    T name(From value)                                                                             \
    {                                                                                              \
        return standin::device::simt::converted<T>(value, standin::device::Rounding::rounding);    \
    }                                                                                              \
    template <class T = To>                                                                        \
    T name##_sat(From value)                                                                       \
    {                                                                                              \
        return standin::device::simt::converted<T>(value, standin::device::Rounding::rounding,     \
                                                   true);                                          \
    }
#define STANDIN_ROUNDINGS(name, From, To)                                                          \
    STANDIN_CONVERSION(name##_rn, From, To, Even)                                                  \
    STANDIN_CONVERSION(name##_rz, From, To, Truncate)                                              \
    STANDIN_CONVERSION(name##_rd, From, To, Floor)                                                 \
    STANDIN_CONVERSION(name##_ru, From, To, Ceiling)                                               \
    STANDIN_CONVERSION(name##_rna, From, To, Away)
#define STANDIN_CONVERSIONS(word, Real)                                                            \
    STANDIN_ROUNDINGS(__float2##word, float, Real)                                                 \
    STANDIN_ROUNDINGS(__int2##word, int32_t, Real)                                                 \
    STANDIN_ROUNDINGS(__uint2##word, uint32_t, Real)                                               \
    STANDIN_ROUNDINGS(__ll2##word, int64_t, Real)                                                  \
    STANDIN_ROUNDINGS(__ull2##word, uint64_t, Real)                                                \
    STANDIN_ROUNDINGS(__##word##2int, Real, int32_t)                                               \
    STANDIN_ROUNDINGS(__##word##2uint, Real, uint32_t)                                             \
    STANDIN_ROUNDINGS(__##word##2ll, Real, int64_t)                                                \
    STANDIN_ROUNDINGS(__##word##2ull, Real, uint64_t)
#define STANDIN_SAME_BITS(name, From, To)                                                          \
    inline To name(From value)                                                                     \
    {                                                                                              \
        return __builtin_bit_cast(To, value);                                                      \
    }
// NOLINTEND(bugprone-macro-parentheses)

STANDIN_CONVERSIONS(float, float)
STANDIN_CONVERSIONS(half, half)
STANDIN_CONVERSIONS(bfloat16, bfloat16_t)
STANDIN_ROUNDINGS(__half2bfloat16, half, bfloat16_t)
STANDIN_ROUNDINGS(__bfloat162half, bfloat16_t, half)
STANDIN_CONVERSION(__float2half_ro, float, half, Odd)

STANDIN_SAME_BITS(__int_as_float, int32_t, float)
STANDIN_SAME_BITS(__uint_as_float, uint32_t, float)
STANDIN_SAME_BITS(__float_as_int, float, int32_t)
STANDIN_SAME_BITS(__float_as_uint, float, uint32_t)
STANDIN_SAME_BITS(__ushort_as_half, uint16_t, half)
STANDIN_SAME_BITS(__ushort_as_bfloat16, uint16_t, bfloat16_t)

constexpr half __float2half(float value)
{
    return value;
}
constexpr bfloat16_t __float2bfloat16(float value)
{
    return value;
}
constexpr float __half2float(half value)
{
    return value;
}
constexpr float __bfloat162float(bfloat16_t value)
{
    return value;
}

namespace AscendC::Simt {

enum class SatMode : uint8_t { NO_SAT, SAT };

template <class To, class From, RoundMode rounding, SatMode mode = SatMode::NO_SAT>
To Cast(From value)
{
    return device::simt::converted<To>(value, device::reg::roundingOf(rounding),
                                       mode == SatMode::SAT);
}

} // namespace AscendC::Simt

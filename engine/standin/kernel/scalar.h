#pragma once

#include "types.h"

// The device has `sqrt`, `abs` and their like without a namespace, for each type.
#include <math.h>
#include <stdlib.h>

#include <limits>

/// Unlike the standard ones, these take two types.
template <class A, class B = A, class = std::enable_if_t<std::is_convertible_v<A, float>>>
constexpr std::common_type_t<A, B> min(A a, B b)
{
    using Common = std::common_type_t<A, B>;
    return static_cast<Common>(b) < static_cast<Common>(a) ? b : a;
}
template <class A, class B = A, class = std::enable_if_t<std::is_convertible_v<A, float>>>
constexpr std::common_type_t<A, B> max(A a, B b)
{
    using Common = std::common_type_t<A, B>;
    return static_cast<Common>(a) < static_cast<Common>(b) ? b : a;
}

#define likely(condition) __builtin_expect(!!(condition), 1)
#define unlikely(condition) __builtin_expect(!!(condition), 0)

namespace AscendC {

namespace Std {
using ::max;
using ::min;
using std::conditional;
using std::conditional_t;
using std::enable_if;
using std::enable_if_t;
using std::false_type;
using std::integral_constant;
using std::is_floating_point;
using std::is_floating_point_v;
using std::is_integral;
using std::is_integral_v;
using std::is_same;
using std::is_same_v;
using std::true_type;
} // namespace Std

constexpr uint32_t DivCeil(uint32_t value, uint32_t unit)
{
    return (value + unit - 1) / unit;
}
constexpr uint32_t Ceil(uint32_t value, uint32_t unit)
{
    return DivCeil(value, unit);
}
constexpr uint32_t AlignUp(uint32_t value, uint32_t unit)
{
    return DivCeil(value, unit) * unit;
}
constexpr int32_t CeilDivision(int32_t value, int32_t unit)
{
    return unit == 0 ? 0 : (value + unit - 1) / unit;
}

template <int bit>
int64_t ScalarGetCountOfValue(uint64_t word)
{
    return __builtin_popcountll(bit == 0 ? ~word : word);
}
/// The place of the lowest such bit, or -1.
template <int bit>
int64_t ScalarGetSFFValue(uint64_t word)
{
    return __builtin_ffsll(static_cast<long long>(bit == 0 ? ~word : word)) - 1;
}
inline int64_t ScalarCountLeadingZero(uint64_t word)
{
    return word == 0 ? 64 : __builtin_clzll(word);
}

} // namespace AscendC

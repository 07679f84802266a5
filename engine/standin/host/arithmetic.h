#pragma once

#include "export.h"

#include <cmath>
#include <cstdint>
#include <limits>
#include <type_traits>

namespace standin {
template <class T>
using IfIntegral = std::enable_if_t<std::is_integral_v<T>, T>;
}

namespace Ops::Base {

// None of these traps on zero: a quotient is then the dividend, and an aligned value is 0.

template <class T>
standin::IfIntegral<T> FloorDiv(T value, T divisor)
{
    return divisor == 0 ? value : value / divisor;
}

template <class T>
standin::IfIntegral<T> CeilDiv(T value, T divisor)
{
    const bool roundsUp = divisor != 0 && value % divisor != 0 && (value > 0) == (divisor > 0);
    return Base::FloorDiv(value, divisor) + (roundsUp ? 1 : 0);
}

template <class T>
standin::IfIntegral<T> FloorAlign(T value, T unit)
{
    return Base::FloorDiv(value, unit) * unit;
}

/// Saturates. The vendor's test for that also holds for nearly every value with a negative unit.
template <class T>
standin::IfIntegral<T> CeilAlign(T value, T unit)
{
    constexpr T highest = std::numeric_limits<T>::max();
    const T units = Base::CeilDiv(value, unit);
    return unit != 0 && units > highest / unit ? highest : units * unit;
}

/// As in the vendor's library, an infinity equals every number of its sign.
template <class T>
std::enable_if_t<std::is_floating_point_v<T>, bool> IsFloatEqual(T left, T right)
{
    if (std::isfinite(left) && std::isfinite(right))
        return std::fabs(left - right) <= std::numeric_limits<T>::epsilon();
    return !std::isunordered(left, right) && std::signbit(left) == std::signbit(right);
}

/// The largest power of two that is not above `value`; at least 1.
uint64_t LastPow2(uint64_t value);
uint32_t MurmurHash(const void* bytes, uint32_t size, uint32_t seed = 271828);

struct SplitResult
{
    int32_t splitCount = 0;
    int64_t splitFactor = 0;
    int64_t splitTailFactor = 0;
};

/// Both fail unless their numbers are positive.
bool SplitIntoEqualByParts(int64_t length, int32_t parts, SplitResult& result);
bool SplitIntoEqualByFactor(int64_t length, int32_t factor, SplitResult& result);

} // namespace Ops::Base

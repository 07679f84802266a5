#pragma once

#include <cmath>
#include <cstdint>
#include <cstring>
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

/// Saturates.
template <class T>
standin::IfIntegral<T> CeilAlign(T value, T unit)
{
    T aligned = 0;
    const bool overflows = __builtin_mul_overflow(Base::CeilDiv(value, unit), unit, &aligned);
    return overflows ? std::numeric_limits<T>::max() : aligned;
}

template <class T>
std::enable_if_t<std::is_floating_point_v<T>, bool> IsFloatEqual(T left, T right)
{
    return left == right || std::fabs(left - right) <= std::numeric_limits<T>::epsilon();
}

/// The bits of an IEEE half-precision number, as a constant input holds them.
struct fp16_t
{
    uint16_t val = 0;

    fp16_t() = default;
    fp16_t(uint16_t bits)
        : val(bits)
    {
    }
    /// Rounding to half precision is not supplied.
    fp16_t(float value) = delete;

    operator float() const
    {
        const int exponent = (val >> 10) & 0x1F;
        const auto fraction = static_cast<float>(val & 0x3FF);
        float size =
            exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(1024 + fraction, exponent - 25);
        if (exponent == 0x1F)
            size = fraction == 0 ? INFINITY : NAN;
        return (val & 0x8000) != 0 ? -size : size;
    }
    float toFloat() const { return *this; }
};

/// The upper half of a float.
struct bfloat16
{
    uint16_t value = 0;

    operator float() const
    {
        const uint32_t bits = uint32_t{value} << 16;
        float number = 0;
        std::memcpy(&number, &bits, sizeof number);
        return number;
    }
};

} // namespace Ops::Base

namespace ge {

template <class Left, class Right, class Product>
bool MulOverflow(Left left, Right right, Product& product)
{
    return __builtin_mul_overflow(left, right, &product);
}

template <class Left, class Right, class Sum>
bool AddOverflow(Left left, Right right, Sum& sum)
{
    return __builtin_add_overflow(left, right, &sum);
}

} // namespace ge

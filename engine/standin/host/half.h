#pragma once

#include "export.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <type_traits>

// Not <cmath>: as with the vendor's header, the global `sqrt` and its like then take a float.
#include <math.h>

namespace Ops::Base {

/// A half-precision number as the vendor's library computes with it. It makes no infinity or NaN:
/// what is too large becomes 65,504, and their bits are read as ordinary numbers from 65,536 on.
struct tagFp16
{
    uint16_t val = 0;

    tagFp16() = default;
    /// This one takes bits, although assigning a `uint16_t` takes a number.
    tagFp16(uint16_t bits)
        : val(bits)
    {
    }
    template <class T, class = std::enable_if_t<std::is_arithmetic_v<T>>>
    tagFp16(T number)
        : val(nearest(static_cast<double>(number)))
    {
    }
    template <class T, class = std::enable_if_t<std::is_arithmetic_v<T>>>
    tagFp16& operator=(T number)
    {
        val = nearest(static_cast<double>(number));
        return *this;
    }

    double toDouble() const;
    float toFloat() const { return static_cast<float>(toDouble()); }
    operator double() const { return toDouble(); }
    operator float() const { return toFloat(); }
#define STANDIN_HALF_TO(Integer, name)                                                             \
    Integer name() const { return rounded<Integer>(); }                                            \
    operator Integer() const { return rounded<Integer>(); }
    STANDIN_HALF_TO(int8_t, toInt8)
    STANDIN_HALF_TO(uint8_t, toUInt8)
    STANDIN_HALF_TO(int16_t, toInt16)
    STANDIN_HALF_TO(uint16_t, toUInt16)
    STANDIN_HALF_TO(int32_t, toInt32)
    STANDIN_HALF_TO(uint32_t, toUInt32)
#undef STANDIN_HALF_TO
    /// 1 or -1 for the bits of an infinity.
    int IsInf() const { return (val & 0x7FFF) != 0x7C00 ? 0 : val == 0x7C00 ? 1 : -1; }

    // NOLINTBEGIN(bugprone-macro-parentheses): the arguments are operators
#define STANDIN_HALF_ARITHMETIC(op, assign)                                                        \
    tagFp16 operator op(tagFp16 other) const { return toDouble() op other.toDouble(); }            \
    tagFp16 operator assign(tagFp16 other) { return *this = *this op other; }
#define STANDIN_HALF_COMPARISON(op)                                                                \
    bool operator op(const tagFp16& other) const { return toDouble() op other.toDouble(); }
    // NOLINTEND(bugprone-macro-parentheses)
    STANDIN_HALF_ARITHMETIC(+, +=)
    STANDIN_HALF_ARITHMETIC(-, -=)
    STANDIN_HALF_ARITHMETIC(*, *=)
    STANDIN_HALF_ARITHMETIC(/, /=)
    STANDIN_HALF_COMPARISON(==)
    STANDIN_HALF_COMPARISON(!=)
    STANDIN_HALF_COMPARISON(<)
    STANDIN_HALF_COMPARISON(<=)
    STANDIN_HALF_COMPARISON(>)
    STANDIN_HALF_COMPARISON(>=)
#undef STANDIN_HALF_ARITHMETIC
#undef STANDIN_HALF_COMPARISON

private:
    static uint16_t nearest(double number);

    /// To the nearest, ties to even, within the integer's range.
    template <class Integer>
    Integer rounded() const
    {
        using Limits = std::numeric_limits<Integer>;
        if ((val & 0x7C00) == 0x7C00)
            return val > 0x8000 && Limits::is_signed ? Limits::min() : Limits::max();
        return static_cast<Integer>(
            std::clamp<double>(std::nearbyint(toDouble()), Limits::min(), Limits::max()));
    }
};

using fp16_t = tagFp16;

} // namespace Ops::Base

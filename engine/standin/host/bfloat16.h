#pragma once

#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>
#include <type_traits>

namespace Ops::Base {

/// The upper half of a float.
struct bfloat16
{
    struct from_bits_t
    {
    };

    uint16_t value = 0;

    bfloat16() = default;
    constexpr bfloat16(uint16_t bits, from_bits_t /*tag*/)
        : value(bits)
    {
    }
    /// To the nearest, ties to even. An integer is a number, not bits.
    template <class T, class = std::enable_if_t<std::is_arithmetic_v<T>>>
    bfloat16(T given)
    {
        const auto number = static_cast<float>(given);
        uint32_t bits = 0;
        std::memcpy(&bits, &number, sizeof bits);
        value = std::isnan(number)
            ? 0x7FC0
            : static_cast<uint16_t>((bits + 0x7FFF + (bits >> 16 & 1)) >> 16);
    }

    static constexpr from_bits_t from_bits() { return {}; }
    static bfloat16 round_to_bfloat16(float number) { return number; }
    static constexpr bfloat16 highest() { return {0x7F7F, from_bits()}; }
    static constexpr bfloat16 lowest() { return {0xFF7F, from_bits()}; }
    static constexpr bfloat16 epsilon() { return {0x3C00, from_bits()}; }
    bool IsZero() const { return (value & 0x7FFF) == 0; }

    operator float() const
    {
        const uint32_t bits = uint32_t{value} << 16;
        float number = 0;
        std::memcpy(&number, &bits, sizeof number);
        return number;
    }
    /// As in the vendor's library, what is tiny counts as false.
    explicit operator bool() const
    {
        return std::fabs(static_cast<float>(*this)) >= std::numeric_limits<float>::epsilon();
    }

    // NOLINTBEGIN(bugprone-macro-parentheses): the arguments are operators
#define STANDIN_BFLOAT_ARITHMETIC(op, assign)                                                      \
    friend bfloat16 operator op(bfloat16 left, bfloat16 right)                                     \
    {                                                                                              \
        return static_cast<float>(left) op static_cast<float>(right);                              \
    }                                                                                              \
    bfloat16& operator assign(bfloat16 other) { return *this = *this op other; }
    // NOLINTEND(bugprone-macro-parentheses)
    STANDIN_BFLOAT_ARITHMETIC(+, +=)
    STANDIN_BFLOAT_ARITHMETIC(-, -=)
    STANDIN_BFLOAT_ARITHMETIC(*, *=)
    STANDIN_BFLOAT_ARITHMETIC(/, /=)
#undef STANDIN_BFLOAT_ARITHMETIC
    bfloat16 operator-() const { return {static_cast<uint16_t>(value ^ 0x8000), from_bits()}; }
    /// By their bits, so 0 and -0 differ.
    friend bool operator==(bfloat16 left, bfloat16 right) { return left.value == right.value; }
    friend bool operator!=(bfloat16 left, bfloat16 right) { return left.value != right.value; }
};

} // namespace Ops::Base

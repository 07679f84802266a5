#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace opwright::cpp {

/// An integer type of the LP64 target. `bool` has one bit.
struct IntegerType
{
    std::uint8_t bits = 32;
    bool isUnsigned = false;
};

/// A constant with its type, so that it wraps and compares as it does for a compiler.
struct Integer
{
    /// For a 64-bit unsigned type, the same bits.
    std::int64_t value = 0;
    IntegerType type;

    static Integer boolean(bool value) { return {value ? 1 : 0, {}}; }
    static Integer size(std::uint64_t value)
    {
        return {static_cast<std::int64_t>(value), {64, true}};
    }

    Integer convertedTo(IntegerType target) const;
};

/// The type in which two operands meet.
IntegerType commonType(IntegerType left, IntegerType right);
/// An integer or character literal; nothing for a floating one, or one that fits no type.
std::optional<Integer> parseLiteral(std::string_view text);
/// Nothing where C++ gives no result: a signed overflow, a division by zero, too wide a shift.
std::optional<Integer> applyOperator(std::string_view name, Integer left, Integer right);

} // namespace opwright::cpp

#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <limits>
#include <string>

namespace opwright::tiling {

/// What an integer exceeds its nearest double by. It is 0 up to 2^53.
using Remainder = std::int16_t;

/// A measure's number with every digit: a double, and what a 64-bit integer has beyond that.
/// Charts draw by `nearest`; whatever is printed or compared uses the whole.
class Value
{
public:
    /// No value.
    constexpr Value() = default;
    constexpr Value(double nearest, Remainder remainder = 0) // NOLINT(google-explicit-constructor)
        : m_nearest(nearest)
        , m_remainder(remainder)
    {
    }
    template <std::integral Integer>
    Value(Integer integer) // NOLINT(google-explicit-constructor)
        : m_nearest(static_cast<double>(integer))
    {
        if (m_nearest >= firstInexact || m_nearest <= -firstInexact) [[unlikely]]
            m_remainder = remainderOf(static_cast<std::uint64_t>(integer), m_nearest);
    }

    /// NaN where there is no value.
    double nearest() const { return m_nearest; }
    Remainder remainder() const { return m_remainder; }
    bool empty() const;
    /// A whole number of no more than 20 digits.
    bool isInteger() const;
    /// For programs: all digits of an integer, or the shortest text that means a real number.
    std::string text() const;

    /// Exact for integers.
    Value operator+(Value other) const;
    Value operator-(Value other) const;
    std::partial_ordering operator<=>(const Value&) const = default;

private:
    static constexpr double firstInexact = 0x1p53;

    static Remainder remainderOf(std::uint64_t bits, double nearest);

    double m_nearest = std::numeric_limits<double>::quiet_NaN();
    Remainder m_remainder = 0;
};

} // namespace opwright::tiling

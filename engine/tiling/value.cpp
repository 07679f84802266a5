#include "tiling/value.h"

#include "core/format.h"

#include <cmath>

namespace opwright::tiling {

namespace {

__extension__ using WideInteger = __int128;

WideInteger wideOf(Value value)
{
    return static_cast<WideInteger>(value.nearest()) + value.remainder();
}

Value narrowed(WideInteger integer)
{
    const auto nearest = static_cast<double>(integer);
    return {nearest, static_cast<Remainder>(integer - static_cast<WideInteger>(nearest))};
}

} // namespace

Remainder Value::remainderOf(std::uint64_t bits, double nearest)
{
    // Modulo 2^64, which serves signed and unsigned integers alike.
    return static_cast<Remainder>(bits
                                  - static_cast<std::uint64_t>(static_cast<WideInteger>(nearest)));
}

bool Value::empty() const
{
    return std::isnan(m_nearest);
}

bool Value::isInteger() const
{
    return m_nearest == std::trunc(m_nearest) && std::abs(m_nearest) < 1e20;
}

std::string Value::text() const
{
    return isInteger() ? formatted("{}", wideOf(*this)) : formatted("{}", m_nearest);
}

Value Value::operator+(Value other) const
{
    return isInteger() && other.isInteger() ? narrowed(wideOf(*this) + wideOf(other))
                                            : Value(m_nearest + other.m_nearest);
}

Value Value::operator-(Value other) const
{
    return *this + Value(-other.m_nearest, static_cast<Remainder>(-other.m_remainder));
}

} // namespace opwright::tiling

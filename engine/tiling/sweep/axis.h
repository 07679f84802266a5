#pragma once

#include "tiling/knob.h"

namespace opwright::tiling {

/// The values `from`, `from + step`, … up to `to` of one knob.
struct Axis
{
    Knob knob;
    std::int64_t from = 1;
    std::int64_t to = 1;
    std::int64_t step = 1;

    std::int64_t count() const { return (to - from) / step + 1; }
    std::int64_t at(std::int64_t index) const { return from + index * step; }
    /// The index of the value nearest to `value`.
    std::int64_t nearest(double value) const;
    /// The value that lies `steps` after `value`, or before it, but not past either end.
    std::int64_t stepFrom(std::int64_t value, int steps) const;
    bool operator==(const Axis&) const = default;
};

/// Whether `knob` is a boolean attribute.
bool isSwitch(const Request& request, Knob knob);

/// A range around the request's value, in at most `cases` cases.
Axis axisAround(const Request& request, Knob knob, std::int64_t cases);
/// Refuses a range that runs backwards or leaves what its knob can be.
Result<> checkAxis(const Axis& axis);
/// From the texts of its start, end and, optionally, step. Those of an attribute may be negative or
/// have decimals.
Result<Axis> parseRange(Knob knob, std::span<const std::string_view> numbers);
/// One of those numbers as `parseRange` reads it.
std::string rangeNumberText(Knob knob, std::int64_t value);
/// `KNOB=FROM:TO[:STEP]`, as in `axis0=1:4096`, `ub=16K:256K:1K` or `attr.alpha=0:1:0.05`.
Result<Axis> parseAxis(std::string_view text);
std::string axisText(const Axis& axis);

} // namespace opwright::tiling

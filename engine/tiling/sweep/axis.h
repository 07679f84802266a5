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
/// A size as in `192K`, which for an attribute may be negative.
Result<std::int64_t> parseKnobValue(Knob knob, std::string_view text);

/// A range around the request's value, in at most `cases` cases.
Axis axisAround(const Request& request, Knob knob, std::int64_t cases);
/// Refuses a range that runs backwards or leaves what its knob can be.
Result<> checkAxis(const Axis& axis);
/// `KNOB=FROM:TO[:STEP]`, as in `axis0=1:4096` or `ub=16K:256K:1K`.
Result<Axis> parseAxis(std::string_view text);
std::string axisText(const Axis& axis);

} // namespace opwright::tiling

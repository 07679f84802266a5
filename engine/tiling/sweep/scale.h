#pragma once

#include "tiling/sweep/envelope.h"
#include "tiling/sweep/spec.h"

namespace opwright::tiling {

/// Values in ascending order, each once. A chart draws them by their rank.
using Categories = std::shared_ptr<const std::vector<Value>>;

/// Those of both. `other` may be null.
Categories united(const Categories& own, const Categories& other);

/// A range of values spread over some pixels.
struct Scale
{
    double from = 0;
    double to = 1;
    /// Then `from` is positive.
    bool logarithmic = false;
    int pixels = 1;
    /// If there are any, the scale is one of their ranks.
    Categories categories;
    /// Its ticks are named as values of this.
    std::optional<Knob> knob;

    /// The number at which `value` is drawn; NaN for one that is not among the categories.
    double placeOf(Value value) const;
    /// The value at a fraction of the length, and back. On a logarithmic scale, 0 lies at 0.
    double valueAt(double fraction) const;
    double fractionOf(double value) const;
};

/// All of `axis`, with half a step to spare at either end.
Scale axisScale(const Axis& axis, bool logarithmic, int pixels);
/// From 0, or the least value, to a little past the greatest.
Scale valueScale(const Bounds& bounds, bool logarithmic, int pixels);
/// From the least value to the greatest, so that all colours are used.
Scale colourScale(const Bounds& bounds, bool logarithmic, int pixels);
/// An equal share for each.
Scale categoryScale(Categories categories, int pixels);
/// The part of `whole` from `from` to `to`, widened to hold at least two steps of `axis`.
Scale zoomedScale(const Scale& whole, const Axis& axis, double from, double to);

struct Tick
{
    double value = 0;
    std::string text;
};

/// Round values at least `spacing` pixels apart. Counts get whole numbers, bytes get K and M.
std::vector<Tick> ticksOf(const Scale& scale, Measure::Unit unit, int spacing);
Measure::Unit unitOf(Knob knob);

} // namespace opwright::tiling

#include "tiling/sweep/scale.h"

#include <algorithm>
#include <cmath>

namespace opwright::tiling {

namespace {

double roundStep(double least, Measure::Unit unit)
{
    if (unit != Measure::Unit::Real)
        least = std::max(least, 1.0);
    if (unit == Measure::Unit::Bytes)
        return std::exp2(std::ceil(std::log2(least)));
    const double decade = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * decade >= least)
            return factor * decade;
    }
    return 10 * decade;
}

std::string tickText(double value, Measure::Unit unit)
{
    if (unit == Measure::Unit::Bytes && value < 0x1p62)
        return sizeText(std::llround(value));
    if (std::abs(value) >= 1e6 && std::fmod(value, 1e5) == 0)
        return std::abs(value) < 1e9 ? formatted("{}M", value / 1e6) : formatted("{:g}", value);
    return measureText(unit, value);
}

std::vector<Tick> categoryTicks(std::span<const Value> categories, Measure::Unit unit, double most)
{
    const auto stride =
        static_cast<std::size_t>(std::ceil(static_cast<double>(categories.size()) / most));
    std::vector<Tick> ticks;
    for (std::size_t rank = 0; rank < categories.size(); rank += stride)
        ticks.push_back({static_cast<double>(rank), measureText(unit, categories[rank])});
    return ticks;
}

} // namespace

Categories united(const Categories& own, const Categories& other)
{
    if (!other)
        return own;
    std::vector<Value> both;
    std::set_union(own->begin(), own->end(), other->begin(), other->end(),
                   std::back_inserter(both));
    return std::make_shared<const std::vector<Value>>(std::move(both));
}

double Scale::placeOf(Value value) const
{
    if (!categories || value.empty())
        return value.nearest();
    const auto found = std::lower_bound(categories->begin(), categories->end(), value);
    return found != categories->end() && *found == value
        ? static_cast<double>(found - categories->begin())
        : NAN;
}

double Scale::valueAt(double fraction) const
{
    return logarithmic ? from * std::pow(to / from, fraction) : from + (to - from) * fraction;
}

double Scale::fractionOf(double value) const
{
    if (!logarithmic)
        return (value - from) / (to - from);
    return value > 0 ? std::log(value / from) / std::log(to / from) : 0;
}

Scale axisScale(const Axis& axis, bool logarithmic, int pixels)
{
    const double half = static_cast<double>(axis.step) / 2;
    const auto first = static_cast<double>(axis.from);
    const double from = logarithmic ? std::max({first - half, first / 2, 0.5}) : first - half;
    const double to = static_cast<double>(axis.at(axis.count() - 1)) + half;
    return {from,        std::max(to, from + std::max(1.0, from * 1e-12)),
            logarithmic, pixels,
            nullptr,     axis.knob};
}

Scale valueScale(const Bounds& bounds, bool logarithmic, int pixels)
{
    if (bounds.empty() || !std::isfinite(bounds.high - bounds.low))
        return {0, 1, false, pixels};
    if (logarithmic && bounds.high > 0) {
        const double least = bounds.low > 0 ? bounds.low : std::min(1.0, bounds.high);
        return {least * 0.7, bounds.high * 1.4, true, pixels};
    }
    const double from = std::min(bounds.low, 0.0);
    const double reach = std::max(bounds.high, 0.0) - from;
    return {from, from + (reach > 0 ? reach * 1.12 : 1), false, pixels};
}

Scale colourScale(const Bounds& bounds, bool logarithmic, int pixels)
{
    if (!(bounds.low < bounds.high) || !std::isfinite(bounds.high - bounds.low))
        return valueScale(bounds, false, pixels);
    if (logarithmic && bounds.high > 0)
        return {bounds.low > 0 ? bounds.low : std::min(1.0, bounds.high / 2), bounds.high, true,
                pixels};
    return {bounds.low, bounds.high, false, pixels};
}

Scale categoryScale(Categories categories, int pixels)
{
    const auto count = static_cast<double>(std::max<std::size_t>(categories->size(), 1));
    return {-0.5, count - 0.5, false, pixels, std::move(categories)};
}

Scale zoomedScale(const Scale& whole, const Axis& axis, double from, double to)
{
    const double least = std::max(2 * static_cast<double>(axis.step), to * 1e-12);
    const double lacking = std::max(least - (to - from), 0.0) / 2;
    Scale part = whole;
    part.from = std::max(from - lacking, whole.from);
    part.to = std::min(to + lacking, whole.to);
    return part.from < part.to ? part : whole;
}

std::vector<Tick> ticksOf(const Scale& scale, Measure::Unit unit, int spacing)
{
    const double most = std::max(static_cast<double>(scale.pixels) / spacing, 2.0);
    if (scale.categories)
        return categoryTicks(*scale.categories, unit, most);
    std::vector<Tick> ticks;
    const bool powers = scale.logarithmic && scale.to / scale.from >= 8;
    const double base =
        powers && unit != Measure::Unit::Bytes && scale.to / scale.from >= 100 ? 10 : 2;
    const auto exponent = [&](double value) { return std::log(value) / std::log(base); };
    const double from = powers ? exponent(scale.from) : scale.from;
    const double to = powers ? exponent(scale.to) : scale.to;
    const double step =
        powers ? std::ceil((to - from) / most) : roundStep((to - from) / most, unit);

    const double first = std::ceil(from / step);
    for (int index = 0; index <= most && (first + index) * step <= to; ++index) {
        const double place = (first + index) * step;
        const double value = powers ? std::pow(base, place) : place + 0.0;
        const bool crowded = !ticks.empty() && scale.logarithmic && !powers
            && (scale.fractionOf(value) - scale.fractionOf(ticks.back().value)) * most < 0.8;
        if (!crowded
            && (value == std::trunc(value) || unit == Measure::Unit::Real
                || unit == Measure::Unit::Percent))
            ticks.push_back({value,
                             scale.knob && scale.knob->decimals > 0
                                 ? knobValueText(*scale.knob, std::llround(value))
                                 : tickText(value, unit)});
    }
    return ticks;
}

Measure::Unit unitOf(Knob knob)
{
    return knob.kind == Knob::Kind::Ub ? Measure::Unit::Bytes : Measure::Unit::Count;
}

} // namespace opwright::tiling

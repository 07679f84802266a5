#include "tiling/sweep/axis.h"

#include "core/text.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <functional>

namespace opwright::tiling {

std::int64_t Axis::nearest(double value) const
{
    const double index = (value - static_cast<double>(from)) / static_cast<double>(step);
    return std::llround(std::clamp(index, 0.0, static_cast<double>(count() - 1)));
}

std::int64_t Axis::stepFrom(std::int64_t value, int steps) const
{
    const std::int64_t index = nearest(static_cast<double>(value));
    // From between two values, the first step is to the one that lies that way.
    if ((steps > 0 && at(index) > value) || (steps < 0 && at(index) < value))
        steps += steps > 0 ? -1 : 1;
    return at(std::clamp<std::int64_t>(index + steps, 0, count() - 1));
}

bool isSwitch(const Request& request, Knob knob)
{
    return knob.kind == Knob::Kind::Attribute
        && std::ranges::any_of(request.attributes, [&](const Attribute& attribute) {
               return attribute.name == knob.attribute.data()
                   && std::holds_alternative<bool>(attribute.value);
           });
}

Result<std::int64_t> parseKnobValue(Knob knob, std::string_view text)
{
    text = trimmed(text);
    if (knob.kind == Knob::Kind::Attribute && text.starts_with('-'))
        return parseSize(text.substr(1)).map(std::negate());
    return parseSize(text);
}

Axis axisAround(const Request& request, Knob knob, std::int64_t cases)
{
    if (isSwitch(request, knob))
        return {knob, 0, 1};
    if (knob.kind == Knob::Kind::Attribute) {
        constexpr std::int64_t reach = 8;
        const std::int64_t middle = std::clamp(knobValue(request, knob), lowestValue(knob) + reach,
                                               highestValue(knob) - reach);
        return {knob, middle - reach, middle + reach};
    }
    const bool ub = knob.kind == Knob::Kind::Ub;
    const std::int64_t value = std::min(knobValue(request, knob), highestValue(knob));
    const std::int64_t shortest = ub ? 256 * 1024 : 128;
    const auto reach = static_cast<std::uint64_t>(std::max(value + value / 4, shortest));
    const std::int64_t to =
        std::min(static_cast<std::int64_t>(std::bit_ceil(reach)), highestValue(knob));
    const std::int64_t step = std::max<std::int64_t>(ceilDiv(to, cases), ub ? 32 : 1);
    // Below a sixteenth of a real UB the tile count would dwarf the rest of the chart.
    return {knob, ub ? std::max(step, std::min(shortest / 16, value)) : step, to, step};
}

Result<> checkAxis(const Axis& axis)
{
    if (axis.step < 1)
        return usageError(Message::tr("the step of a sweep must be at least 1"));
    if (axis.from > axis.to)
        return usageError(Message::tr("the range {} to {} runs backwards", axis.from, axis.to));
    if (axis.from < lowestValue(axis.knob) || axis.to > highestValue(axis.knob))
        return usageError(Message::tr("{} can be swept from {} to {}", knobName(axis.knob),
                                      lowestValue(axis.knob),
                                      withThousands(highestValue(axis.knob))));
    return {};
}

Result<Axis> parseAxis(std::string_view text)
{
    const std::vector<std::string_view> sides = split(text, '=');
    const std::vector<std::string_view> numbers = split(sides.back(), ':');
    if (sides.size() != 2 || numbers.size() < 2 || numbers.size() > 3)
        return usageError(Message::tr(
            "'{}' is not a range; write it as axis0=1:4096, cores=1:64 or ub=16K:256K:1K",
            abridged(text)));
    const Result<Knob> knob = parseKnob(trimmed(sides.front()));
    if (!knob)
        return Failure(knob.error());
    std::array<std::int64_t, 3> values{0, 0, 1};
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const Result<std::int64_t> value = parseKnobValue(*knob, numbers[index]);
        if (!value)
            return Failure(value.error());
        values[index] = *value;
    }
    const Axis axis{*knob, values[0], values[1], values[2]};
    return checkAxis(axis).map([&] { return axis; });
}

std::string axisText(const Axis& axis)
{
    return formatted("{}={}:{}", knobName(axis.knob), sizeText(axis.from), sizeText(axis.to))
        + (axis.step == 1 ? "" : ':' + sizeText(axis.step));
}

} // namespace opwright::tiling

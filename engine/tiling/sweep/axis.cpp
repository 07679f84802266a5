#include "tiling/sweep/axis.h"

#include "core/text.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>

namespace opwright::tiling {

namespace {

/// A number of a range: `digits` divided by ten `decimals` times.
struct RangeNumber
{
    std::int64_t digits = 0;
    int decimals = 0;
};

Result<RangeNumber> parseRangeNumber(Knob knob, std::string_view text)
{
    text = trimmed(text);
    const bool ofAttribute = knob.kind == Knob::Kind::Attribute;
    const bool negative = ofAttribute && text.starts_with('-');
    if (!ofAttribute || !containsAny(text, {".", "e", "E"}))
        return parseSize(text.substr(negative ? 1 : 0)).map([&](std::int64_t size) {
            return RangeNumber{negative ? -size : size};
        });
    double real = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), real);
    const bool read = fault == std::errc() && end == text.data() + text.size();
    for (int decimals = 0; read && decimals <= maxKnobDecimals; ++decimals) {
        const double scale = std::pow(10.0, decimals);
        if (const double digits = std::round(real * scale);
            std::abs(digits) <= 0x1p53 && digits / scale == real)
            return RangeNumber{std::llround(digits), decimals};
    }
    return usageError(
        Message::tr("'{}' is not a number of at most {} digits", abridged(text), maxKnobDecimals));
}

/// From 0 to about twice the value, in a few hundred round steps at most.
Axis axisAroundReal(const Request& request, Knob knob, std::int64_t cases)
{
    const double size = std::abs(realValueOf(request, knob).value_or(0));
    const int magnitude = std::isnormal(size) ? static_cast<int>(std::floor(std::log10(size))) : 0;
    knob.decimals = static_cast<std::uint8_t>(std::clamp(1 - magnitude, 0, maxKnobDecimals));
    const std::int64_t value = knobValue(request, knob);
    const std::int64_t reach =
        std::clamp<std::int64_t>(2 * std::abs(value), 20, highestValue(knob));
    const std::int64_t step = ceilDiv(reach, cases);
    return value < 0 ? Axis{knob, -reach, 0, step} : Axis{knob, 0, reach, step};
}

} // namespace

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

Axis axisAround(const Request& request, Knob knob, std::int64_t cases)
{
    if (isSwitch(request, knob))
        return {knob, 0, 1};
    if (realValueOf(request, knob))
        return axisAroundReal(request, knob, cases);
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
        return usageError(axis.knob.decimals == 0
                              ? Message::tr("the step of a sweep must be at least 1")
                              : Message::tr("the step of a sweep must be more than 0"));
    if (axis.from > axis.to)
        return usageError(Message::tr("the range {} to {} starts above its end",
                                      knobValueText(axis.knob, axis.from),
                                      knobValueText(axis.knob, axis.to)));
    if (axis.from < lowestValue(axis.knob) || axis.to > highestValue(axis.knob))
        return usageError(Message::tr("{} can be swept from {} to {}", knobName(axis.knob),
                                      lowestValue(axis.knob),
                                      withThousands(highestValue(axis.knob))));
    return {};
}

Result<Axis> parseRange(Knob knob, std::span<const std::string_view> numbers)
{
    std::array<RangeNumber, 3> read{{{}, {}, {1}}};
    for (std::size_t index = 0; index < std::min(numbers.size(), read.size()); ++index) {
        const Result<RangeNumber> number = parseRangeNumber(knob, numbers[index]);
        if (!number)
            return Failure(number.error());
        read[index] = *number;
    }
    knob.decimals =
        static_cast<std::uint8_t>(std::ranges::max(read, {}, &RangeNumber::decimals).decimals);
    for (RangeNumber& number : read) {
        // One that is too large stays so, and is refused below.
        for (; number.decimals < knob.decimals && std::abs(number.digits) <= highestValue(knob);
             ++number.decimals)
            number.digits *= 10;
    }
    const Axis axis{knob, read[0].digits, read[1].digits, numbers.size() < 3 ? 1 : read[2].digits};
    return checkAxis(axis).map([&] { return axis; });
}

std::string rangeNumberText(Knob knob, std::int64_t value)
{
    return knob.kind == Knob::Kind::Attribute ? knobValueText(knob, value) : sizeText(value);
}

Result<Axis> parseAxis(std::string_view text)
{
    const std::size_t equals = text.rfind('=');
    const std::vector<std::string_view> numbers = split(text.substr(equals + 1), ':');
    if (equals == std::string_view::npos || numbers.size() < 2 || numbers.size() > 3)
        return usageError(Message::tr(
            "'{}' is not a range; write it as axis0=1:4096, cores=1:64 or ub=16K:256K:1K",
            abridged(text)));
    return parseKnob(trimmed(text.substr(0, equals))).and_then([&](const Knob& knob) {
        return parseRange(knob, numbers);
    });
}

std::string axisText(const Axis& axis)
{
    const auto number = [&](std::int64_t value) { return rangeNumberText(axis.knob, value); };
    return formatted("{}={}:{}", knobName(axis.knob), number(axis.from), number(axis.to))
        + (axis.step == 1 && axis.knob.decimals == 0 ? "" : ':' + number(axis.step));
}

} // namespace opwright::tiling

#include "tiling/knob.h"

#include "core/text.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace opwright::tiling {

namespace {

using Kind = Knob::Kind;

constexpr std::string_view attributePrefix = "attr.";

std::optional<Knob> attributeKnob(std::string_view name)
{
    Knob knob{Kind::Attribute};
    if (name.empty() || name.size() >= knob.attribute.size())
        return std::nullopt;
    std::ranges::copy(name, knob.attribute.begin());
    return knob;
}

std::size_t attributeIndex(const Request& request, const Knob& knob)
{
    const auto found = std::ranges::find(request.attributes,
                                         std::string_view(knob.attribute.data()), &Attribute::name);
    return static_cast<std::size_t>(found - request.attributes.begin());
}

/// How many of a knob's values make 1.
double partsOfOne(const Knob& knob)
{
    return std::pow(10.0, knob.decimals);
}

/// Absent for an attribute that is no single number.
std::optional<std::int64_t> wholeNumberOf(const AttributeValue& value, double scale = 1)
{
    if (const auto* integer = std::get_if<std::int64_t>(&value))
        return *integer;
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? 1 : 0;
    if (const auto* real = std::get_if<double>(&value))
        return std::isnan(*real) ? 0 : std::llround(std::clamp(*real * scale, -0x1p53, 0x1p53));
    return std::nullopt;
}

void setWholeNumber(AttributeValue& value, std::int64_t number, double scale)
{
    if (std::holds_alternative<bool>(value))
        value = number != 0;
    else if (std::holds_alternative<double>(value))
        value = static_cast<double>(number) / scale;
    else
        value = number;
}

/// The 2 of "axis2".
std::optional<std::size_t> numberAfter(std::string_view prefix, std::string_view name)
{
    const std::optional<std::int64_t> number =
        name.starts_with(prefix) ? parseInteger(name.substr(prefix.size())) : std::nullopt;
    return number && *number >= 0 ? std::optional(static_cast<std::size_t>(*number)) : std::nullopt;
}

Result<> checkAttributeKnob(const Request& request, const Knob& knob)
{
    const std::size_t index = attributeIndex(request, knob);
    const std::string name = knob.attribute.data();
    if (index < request.attributes.size()) {
        if (knob.decimals > 0 && !realValueOf(request, knob))
            return usageError(Message::tr("the attribute {} takes only whole numbers", name));
        if (wholeNumberOf(request.attributes[index].value))
            return {};
        return usageError(
            Message::tr("the attribute {} is not one number, so it cannot be swept", name));
    }
    std::vector<std::string> names(request.attributes.size());
    std::ranges::transform(request.attributes, names.begin(), &Attribute::name);
    return usageError(names.empty() ? Message::tr("the case has no attributes")
                                    : Message::tr("the case has no attribute {}; it has {}", name,
                                                  joined(names, ", ")));
}

Result<> checkPart(const Request& request, Knob knob)
{
    if (knob.kind == Kind::Attribute)
        return checkAttributeKnob(request, knob);
    if (knob.kind == Kind::Extent
        && (request.inputs.empty() || knob.axis >= request.inputs.front().shape.size()))
        return usageError(Message::tr("the shape has no axis {}", knob.axis));
    if (knob.kind != Kind::InputExtent)
        return {};
    if (knob.input >= request.inputs.size())
        return usageError(
            Message::tr("the case has no input {}; inputs are counted from 0", knob.input));
    if (knob.axis >= request.inputs[knob.input].shape.size())
        return usageError(Message::tr("input {} has no axis {}", knob.input, knob.axis));
    if (request.inputs[knob.input].constBytes)
        return usageError(
            Message::tr("input {} is a constant, so its values determine its shape", knob.input));
    return {};
}

std::string partName(Knob knob)
{
    switch (knob.kind) {
    case Kind::Extent: return formatted("axis{}", knob.axis);
    case Kind::InputExtent: return formatted("input{}.axis{}", knob.input, knob.axis);
    case Kind::Attribute: return std::string(attributePrefix) + knob.attribute.data();
    default: return knob.kind == Kind::Ub ? "ub" : "cores";
    }
}

Result<Knob> parsePart(std::string_view name)
{
    if (name == "ub")
        return Knob{Kind::Ub};
    if (name == "cores")
        return Knob{Kind::Cores};
    if (name.starts_with(attributePrefix)) {
        if (const std::optional<Knob> knob = attributeKnob(name.substr(attributePrefix.size())))
            return *knob;
    }
    const std::vector<std::string_view> parts = split(name, '.');
    const auto axis = parts.empty() ? std::nullopt : numberAfter("axis", parts.back());
    if (axis && std::cmp_less(*axis, maxRank)) {
        if (parts.size() == 1)
            return Knob{Kind::Extent, *axis};
        if (const auto input = numberAfter("input", parts.front());
            parts.size() == 2 && input && std::in_range<std::uint16_t>(*input))
            return Knob{Kind::InputExtent, *axis, static_cast<std::uint16_t>(*input)};
    }
    return usageError(Message::tr("'{}' cannot be swept; name ub, cores, an axis such as axis0 or "
                                  "input1.axis0, or an attribute such as attr.dim",
                                  abridged(name)));
}

Message partLabel(Knob knob)
{
    switch (knob.kind) {
    case Kind::Extent: return Message::tr("Axis {}", knob.axis);
    case Kind::InputExtent: return Message::tr("Axis {} of input {}", knob.axis, knob.input);
    case Kind::Attribute: return Message::tr("Attribute {}", knob.attribute.data());
    default: return knob.kind == Kind::Ub ? Message::tr("UB size") : Message::tr("Core count");
    }
}

} // namespace

std::vector<Knob> partsOf(Knob knob)
{
    std::vector<Knob> parts{{knob.kind, knob.axis, knob.input, knob.attribute}};
    for (const Knob::Tie& tie : std::span(knob.ties).first(knob.tieCount))
        parts.push_back({tie.kind, tie.axis, tie.input});
    return parts;
}

Result<Knob> withTie(Knob knob, Knob other)
{
    std::vector<Knob> parts = partsOf(knob);
    if (!knob.isExtent() || !other.isExtent() || other == parts.front())
        return usageError(Message::tr("only different axes can be tied, and not {} and {}",
                                      partName(knob), partName(other)));
    if (std::erase(parts, other) == 0)
        parts.push_back(other);
    Knob tied = parts.front();
    if (parts.size() > tied.ties.size() + 1)
        return usageError(Message::tr("at most {} axes can be tied", tied.ties.size() + 1));
    for (const Knob& part : std::span(parts).subspan(1))
        tied.ties[tied.tieCount++] = {part.kind, static_cast<std::uint8_t>(part.axis), part.input};
    return tied;
}

bool overlap(Knob left, Knob right)
{
    const std::vector<Knob> others = partsOf(right);
    return std::ranges::any_of(partsOf(left), [&](const Knob& part) {
        return std::ranges::any_of(others, [&](const Knob& other) {
            return part.isExtent() && other.isExtent()
                ? part.input == other.input && part.axis == other.axis
                : part == other;
        });
    });
}

std::vector<Knob> knobsOf(const Request& request)
{
    std::vector<Knob> knobs;
    const std::size_t rank = request.inputs.empty() ? 0 : request.inputs.front().shape.size();
    knobs.reserve(rank + 2);
    for (std::size_t axis = 0; axis < rank; ++axis)
        knobs.push_back({Kind::Extent, axis});
    knobs.push_back({Kind::Ub});
    knobs.push_back({Kind::Cores});
    return knobs;
}

std::vector<Knob> allKnobsOf(const Request& request)
{
    std::vector<Knob> knobs = knobsOf(request);
    for (std::size_t input = 0; request.inputs.size() > 1 && input < request.inputs.size();
         ++input) {
        const Tensor& tensor = request.inputs[input];
        for (std::size_t axis = 0; axis < tensor.shape.size() && !tensor.constBytes; ++axis)
            knobs.push_back({Kind::InputExtent, axis, static_cast<std::uint16_t>(input)});
    }
    for (const Attribute& attribute : request.attributes) {
        const std::optional<Knob> knob = attributeKnob(attribute.name);
        if (knob && wholeNumberOf(attribute.value))
            knobs.push_back(*knob);
    }
    return knobs;
}

Result<> checkKnob(const Request& request, Knob knob)
{
    if (knob.tieCount == 0)
        return checkPart(request, knob);
    Result<> state;
    for (const Knob& part : partsOf(knob))
        state = state.and_then([&] { return checkPart(request, part); });
    return state;
}

std::string knobName(Knob knob)
{
    std::vector<std::string> names;
    std::ranges::transform(partsOf(knob), std::back_inserter(names), partName);
    return joined(names, "+");
}

Result<Knob> parseKnob(std::string_view name)
{
    const std::vector<std::string_view> names = wordsOf(name, "+,= \t");
    Result<Knob> knob = parsePart(names.empty() ? name : names.front());
    for (std::size_t index = 1; knob && index < names.size(); ++index) {
        knob = parsePart(names[index]).and_then([&](const Knob& other) -> Result<Knob> {
            if (std::ranges::count(partsOf(*knob), other) > 0)
                return usageError(Message::tr("'{}' names {} twice", abridged(name), names[index]));
            return withTie(*knob, other);
        });
    }
    return knob;
}

Message knobLabel(Knob knob)
{
    Message label;
    for (const Knob& part : partsOf(knob))
        label = label.empty() ? partLabel(part) : Message::tr("{} = {}", label, partLabel(part));
    return label;
}

std::int64_t lowestValue(Knob knob)
{
    if (knob.kind == Kind::Attribute)
        return -highestValue(knob);
    return knob.isExtent() ? 0 : 1;
}

std::int64_t highestValue(Knob knob)
{
    // Charts hold values as doubles, which count exactly up to here.
    if (knob.isExtent() || knob.kind == Kind::Attribute)
        return std::int64_t{1} << std::numeric_limits<double>::digits;
    return knob.kind == Kind::Ub ? maxUbBytes : maxCores;
}

std::int64_t knobValue(const Request& request, Knob knob)
{
    if (knob.isExtent())
        return request.inputs[knob.input].shape[knob.axis];
    if (knob.kind == Kind::Attribute)
        return wholeNumberOf(request.attributes[attributeIndex(request, knob)].value,
                             partsOfOne(knob))
            .value_or(0);
    return knob.kind == Kind::Ub ? static_cast<std::int64_t>(request.soc.ubBytes)
                                 : request.soc.cores;
}

Request withKnob(const Request& request, Knob knob, std::int64_t value)
{
    return Variation(request, {&knob, 1}).with({&value, 1});
}

std::string knobValueText(Knob knob, std::int64_t value)
{
    if (knob.decimals == 0)
        return std::to_string(value);
    std::string digits = formatted("{:0{}}", std::abs(value), knob.decimals + 1);
    digits.insert(digits.size() - knob.decimals, 1, '.');
    digits.erase(digits.find_last_not_of('0') + 1);
    if (digits.ends_with('.'))
        digits.pop_back();
    return (value < 0 ? "-" : "") + digits;
}

std::optional<double> realValueOf(const Request& request, Knob knob)
{
    const std::size_t index = attributeIndex(request, knob);
    const double* real = knob.kind == Kind::Attribute && index < request.attributes.size()
        ? std::get_if<double>(&request.attributes[index].value)
        : nullptr;
    return real != nullptr ? std::optional(*real) : std::nullopt;
}

Variation::Variation(Request base, std::span<const Knob> knobs)
    : m_request(std::move(base))
{
    for (std::size_t index = 0; index < knobs.size(); ++index) {
        for (const Knob& knob : partsOf(knobs[index])) {
            Part part{knob, index, {}, attributeIndex(m_request, knob)};
            part.knob.decimals = knobs[index].decimals;
            if (knob.kind == Kind::Extent)
                part.places = linkedAxes(m_request, knob.axis);
            else if (knob.kind == Kind::InputExtent)
                part.places.push_back({knob.input, knob.axis});
            m_parts.push_back(std::move(part));
        }
    }
    // An axis of one input comes last, since the first input's links may include it.
    std::ranges::stable_partition(
        m_parts, [](const Part& part) { return part.knob.kind != Kind::InputExtent; });
}

const Request& Variation::with(std::span<const std::int64_t> values)
{
    for (const Part& part : m_parts)
        turn(part, values[part.value]);
    return m_request;
}

void Variation::turn(const Part& part, std::int64_t value)
{
    const Kind kind = part.knob.kind;
    if (kind == Kind::Ub)
        m_request.soc.ubBytes = static_cast<std::uint64_t>(value);
    else if (kind == Kind::Cores)
        m_request.soc.cores = static_cast<std::uint32_t>(value);
    else if (kind == Kind::Attribute)
        setWholeNumber(m_request.attributes[part.attribute].value, value, partsOfOne(part.knob));
    for (const TensorAxis& place : part.places)
        tensorAt(m_request, place.tensor).shape[place.axis] = value;
}

} // namespace opwright::tiling

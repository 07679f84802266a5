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

/// Absent for an attribute that is no single number.
std::optional<std::int64_t> wholeNumberOf(const AttributeValue& value)
{
    if (const auto* integer = std::get_if<std::int64_t>(&value))
        return *integer;
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? 1 : 0;
    if (const auto* real = std::get_if<double>(&value))
        return std::isnan(*real) ? 0 : std::llround(std::clamp(*real, -0x1p53, 0x1p53));
    return std::nullopt;
}

void setWholeNumber(AttributeValue& value, std::int64_t number)
{
    if (std::holds_alternative<bool>(value))
        value = number != 0;
    else if (std::holds_alternative<double>(value))
        value = static_cast<double>(number);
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

} // namespace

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
            Message::tr("input {} is a constant, so its values fix its shape", knob.input));
    return {};
}

std::string knobName(Knob knob)
{
    switch (knob.kind) {
    case Kind::Extent: return formatted("axis{}", knob.axis);
    case Kind::InputExtent: return formatted("input{}.axis{}", knob.input, knob.axis);
    case Kind::Attribute: return std::string(attributePrefix) + knob.attribute.data();
    default: return knob.kind == Kind::Ub ? "ub" : "cores";
    }
}

Result<Knob> parseKnob(std::string_view name)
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

Message knobLabel(Knob knob)
{
    switch (knob.kind) {
    case Kind::Extent: return Message::tr("Axis {}", knob.axis);
    case Kind::InputExtent: return Message::tr("Axis {} of input {}", knob.axis, knob.input);
    case Kind::Attribute: return Message::tr("Attribute {}", knob.attribute.data());
    default: return knob.kind == Kind::Ub ? Message::tr("UB size") : Message::tr("Core count");
    }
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
        return wholeNumberOf(request.attributes[attributeIndex(request, knob)].value).value_or(0);
    return knob.kind == Kind::Ub ? static_cast<std::int64_t>(request.soc.ubBytes)
                                 : request.soc.cores;
}

Request withKnob(const Request& request, Knob knob, std::int64_t value)
{
    return Variation(request, {&knob, 1}).with({&value, 1});
}

Variation::Variation(Request base, std::span<const Knob> knobs)
    : m_request(std::move(base))
    , m_knobs(knobs.begin(), knobs.end())
{
    for (const Knob& knob : knobs) {
        m_places.emplace_back();
        if (knob.kind == Kind::Extent)
            m_places.back() = linkedAxes(m_request, knob.axis);
        else if (knob.kind == Kind::InputExtent)
            m_places.back().push_back({knob.input, knob.axis});
        m_attributes.push_back(attributeIndex(m_request, knob));
    }
}

const Request& Variation::with(std::span<const std::int64_t> values)
{
    // An axis of one input comes last, since the first input's links may include it.
    for (const bool alone : {false, true}) {
        for (std::size_t index = 0; index < m_knobs.size(); ++index) {
            if ((m_knobs[index].kind == Kind::InputExtent) == alone)
                turn(index, values[index]);
        }
    }
    return m_request;
}

void Variation::turn(std::size_t knob, std::int64_t value)
{
    const Kind kind = m_knobs[knob].kind;
    if (kind == Kind::Ub)
        m_request.soc.ubBytes = static_cast<std::uint64_t>(value);
    else if (kind == Kind::Cores)
        m_request.soc.cores = static_cast<std::uint32_t>(value);
    else if (kind == Kind::Attribute)
        setWholeNumber(m_request.attributes[m_attributes[knob]].value, value);
    for (const TensorAxis& place : m_places[knob])
        tensorAt(m_request, place.tensor).shape[place.axis] = value;
}

} // namespace opwright::tiling

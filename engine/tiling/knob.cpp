#include "tiling/knob.h"

#include "core/text.h"

#include <limits>
#include <utility>

namespace opwright::tiling {

std::vector<Knob> knobsOf(const Request& request)
{
    std::vector<Knob> knobs;
    const std::size_t rank = request.inputs.empty() ? 0 : request.inputs.front().shape.size();
    knobs.reserve(rank + 2);
    for (std::size_t axis = 0; axis < rank; ++axis)
        knobs.push_back({Knob::Kind::Extent, axis});
    knobs.push_back({Knob::Kind::Ub});
    knobs.push_back({Knob::Kind::Cores});
    return knobs;
}

Result<> checkKnob(const Request& request, Knob knob)
{
    if (knob.kind == Knob::Kind::Extent
        && (request.inputs.empty() || knob.axis >= request.inputs.front().shape.size()))
        return usageError(Message::tr("the shape has no axis {}", knob.axis));
    return {};
}

std::string knobName(Knob knob)
{
    if (knob.kind == Knob::Kind::Extent)
        return formatted("axis{}", knob.axis);
    return knob.kind == Knob::Kind::Ub ? "ub" : "cores";
}

Result<Knob> parseKnob(std::string_view name)
{
    if (name == "ub")
        return Knob{Knob::Kind::Ub};
    if (name == "cores")
        return Knob{Knob::Kind::Cores};
    constexpr std::string_view prefix = "axis";
    if (name.starts_with(prefix)) {
        const std::optional<std::int64_t> axis = parseInteger(name.substr(prefix.size()));
        if (axis && *axis >= 0 && std::cmp_less(*axis, maxRank))
            return Knob{Knob::Kind::Extent, static_cast<std::size_t>(*axis)};
    }
    return usageError(Message::tr("'{}' cannot be swept; name ub, cores or an axis such as axis0",
                                  abridged(name)));
}

Message knobLabel(Knob knob)
{
    if (knob.kind == Knob::Kind::Extent)
        return Message::tr("Axis {}", knob.axis);
    return knob.kind == Knob::Kind::Ub ? Message::tr("UB size") : Message::tr("Core count");
}

std::int64_t lowestValue(Knob knob)
{
    return knob.kind == Knob::Kind::Extent ? 0 : 1;
}

std::int64_t highestValue(Knob knob)
{
    // Charts hold values as doubles, which count exactly up to here.
    if (knob.kind == Knob::Kind::Extent)
        return std::int64_t{1} << std::numeric_limits<double>::digits;
    return knob.kind == Knob::Kind::Ub ? maxUbBytes : maxCores;
}

std::int64_t knobValue(const Request& request, Knob knob)
{
    if (knob.kind == Knob::Kind::Extent)
        return request.inputs.front().shape[knob.axis];
    return knob.kind == Knob::Kind::Ub ? static_cast<std::int64_t>(request.soc.ubBytes)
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
    for (const Knob knob : knobs)
        m_places.push_back(knob.kind == Knob::Kind::Extent ? linkedAxes(m_request, knob.axis)
                                                           : std::vector<TensorAxis>());
}

const Request& Variation::with(std::span<const std::int64_t> values)
{
    for (std::size_t index = 0; index < m_knobs.size(); ++index) {
        const std::int64_t value = values[index];
        if (m_knobs[index].kind == Knob::Kind::Ub)
            m_request.soc.ubBytes = static_cast<std::uint64_t>(value);
        else if (m_knobs[index].kind == Knob::Kind::Cores)
            m_request.soc.cores = static_cast<std::uint32_t>(value);
        for (const TensorAxis& place : m_places[index])
            tensorAt(m_request, place.tensor).shape[place.axis] = value;
    }
    return m_request;
}

} // namespace opwright::tiling

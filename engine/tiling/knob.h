#pragma once

#include "tiling/request.h"

#include <array>
#include <span>

namespace opwright::tiling {

/// One number of a request that a sweep can turn.
struct Knob
{
    enum class Kind : std::uint8_t {
        Extent, ///< An axis of the first input, with its `linkedAxes`.
        Ub,
        Cores,
        InputExtent, ///< An axis of one input, and of no other.
        Attribute,   ///< An integer, float or boolean attribute.
    };

    Kind kind = Kind::Extent;
    /// For `Extent` and `InputExtent`.
    std::size_t axis = 0;
    /// For `InputExtent`.
    std::uint16_t input = 0;
    /// For `Attribute`: its name, padded with zeros so that a knob stays small to copy.
    std::array<char, 46> attribute{};

    bool isExtent() const { return kind == Kind::Extent || kind == Kind::InputExtent; }
    bool operator==(const Knob&) const = default;
};

/// Each axis of the first input, then the UB size and the core count.
std::vector<Knob> knobsOf(const Request& request);
/// Those; then each axis of each input alone, if there are several; then the numeric attributes.
std::vector<Knob> allKnobsOf(const Request& request);
/// Refuses a knob that the request does not have.
Result<> checkKnob(const Request& request, Knob knob);

/// "axis0", "ub", "cores", "input1.axis0" or "attr.dim".
std::string knobName(Knob knob);
Result<Knob> parseKnob(std::string_view name);
Message knobLabel(Knob knob);

std::int64_t lowestValue(Knob knob);
std::int64_t highestValue(Knob knob);

/// `knob` must pass `checkKnob`.
std::int64_t knobValue(const Request& request, Knob knob);
Request withKnob(const Request& request, Knob knob, std::int64_t value);

/// Turns knobs on one copy of a request, without allocating for each case.
class Variation
{
public:
    Variation(Request base, std::span<const Knob> knobs);

    /// The base with one value for each knob. It lasts until the next call.
    const Request& with(std::span<const std::int64_t> values);

private:
    void turn(std::size_t knob, std::int64_t value);

    Request m_request;
    std::vector<Knob> m_knobs;
    /// For each knob, the axes that it turns; or the index of its attribute.
    std::vector<std::vector<TensorAxis>> m_places;
    std::vector<std::size_t> m_attributes;
};

} // namespace opwright::tiling

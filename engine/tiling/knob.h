#pragma once

#include "tiling/request.h"

#include <span>

namespace opwright::tiling {

/// One number of a request that a sweep can turn.
struct Knob
{
    enum class Kind : std::uint8_t {
        Extent, ///< An axis of the first input, with its `linkedAxes`.
        Ub,
        Cores,
    };

    Kind kind = Kind::Extent;
    /// For `Extent`.
    std::size_t axis = 0;

    bool operator==(const Knob&) const = default;
};

/// Each axis of the first input, then the UB size and the core count.
std::vector<Knob> knobsOf(const Request& request);
/// Refuses a knob that is not one of `knobsOf(request)`.
Result<> checkKnob(const Request& request, Knob knob);

/// "axis0", "ub" or "cores".
std::string knobName(Knob knob);
Result<Knob> parseKnob(std::string_view name);
Message knobLabel(Knob knob);

std::int64_t lowestValue(Knob knob);
std::int64_t highestValue(Knob knob);

/// `knob` must be one of `knobsOf(request)`.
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
    Request m_request;
    std::vector<Knob> m_knobs;
    std::vector<std::vector<TensorAxis>> m_places;
};

} // namespace opwright::tiling

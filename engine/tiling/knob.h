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

    /// Another axis, which always has the same extent as this one.
    struct Tie
    {
        Kind kind = Kind::Extent;
        std::uint8_t axis = 0;
        std::uint16_t input = 0;

        bool operator==(const Tie&) const = default;
    };
    /// For `Extent` and `InputExtent`; see `partsOf` and `withTie`.
    std::array<Tie, 7> ties{};
    std::uint8_t tieCount = 0;
    /// For a float attribute: the knob's values count tenths, hundredths and so on.
    std::uint8_t decimals = 0;

    bool isExtent() const { return kind == Kind::Extent || kind == Kind::InputExtent; }
    bool operator==(const Knob&) const = default;
};

inline constexpr int maxKnobDecimals = 15;

/// The knob in its plainest form, with no ties and no decimals; and then each tied axis as a knob.
std::vector<Knob> partsOf(Knob knob);
/// `knob` with the axis `other` tied to it, or untied if it was tied.
Result<Knob> withTie(Knob knob, Knob other);
/// Whether they turn one and the same number, beside any others.
bool overlap(Knob left, Knob right);

/// Each axis of the first input, then the UB size and the core count.
std::vector<Knob> knobsOf(const Request& request);
/// Those; then each axis of each input alone, if there are several; then the numeric attributes.
std::vector<Knob> allKnobsOf(const Request& request);
/// Refuses a knob that the request does not have.
Result<> checkKnob(const Request& request, Knob knob);

/// "axis0", "ub", "cores", "input1.axis0" or "attr.dim"; tied axes as "axis0+input1.axis1".
std::string knobName(Knob knob);
Result<Knob> parseKnob(std::string_view name);
Message knobLabel(Knob knob);

std::int64_t lowestValue(Knob knob);
std::int64_t highestValue(Knob knob);

/// `knob` must pass `checkKnob`.
std::int64_t knobValue(const Request& request, Knob knob);
Request withKnob(const Request& request, Knob knob, std::int64_t value);
/// A value as the number that it stands for, as "4096" or "0.25".
std::string knobValueText(Knob knob, std::int64_t value);
/// The value of a float attribute; absent for any other knob.
std::optional<double> realValueOf(const Request& request, Knob knob);

/// Turns knobs on one copy of a request, without allocating for each case.
class Variation
{
public:
    Variation(Request base, std::span<const Knob> knobs);

    /// The base with one value for each knob. It lasts until the next call.
    const Request& with(std::span<const std::int64_t> values);

private:
    /// One number of the request, and which of the values it takes.
    struct Part
    {
        Knob knob;
        std::size_t value = 0;
        /// The axes that it turns, or the index of its attribute.
        std::vector<TensorAxis> places;
        std::size_t attribute = 0;
    };

    void turn(const Part& part, std::int64_t value);

    Request m_request;
    std::vector<Part> m_parts;
};

} // namespace opwright::tiling

#pragma once

#include "tiling/function.h"

namespace opwright::tiling {

inline constexpr std::int64_t maxSweepCases = 20'000'000;
/// Cases times measures, which bounds a sweep's memory.
inline constexpr std::int64_t maxSweepNumbers = 60'000'000;
inline constexpr std::size_t maxSweepLines = 64;

/// The values `from`, `from + step`, … up to `to` of one knob.
struct Axis
{
    Knob knob;
    std::int64_t from = 1;
    std::int64_t to = 1;
    std::int64_t step = 1;

    std::int64_t count() const { return (to - from) / step + 1; }
    std::int64_t at(std::int64_t index) const { return from + index * step; }
    /// The index of the value nearest to `value`.
    std::int64_t nearest(double value) const;
    bool operator==(const Axis&) const = default;
};

/// A range around the request's value, in at most `cases` cases.
Axis axisAround(const Request& request, Knob knob, std::int64_t cases);
/// Refuses a range that runs backwards or leaves what its knob can be.
Result<> checkAxis(const Axis& axis);
/// `KNOB=FROM:TO[:STEP]`, as in `axis0=1:4096` or `ub=16K:256K:1K`.
Result<Axis> parseAxis(std::string_view text);
std::string axisText(const Axis& axis);

/// What differs from one line of a chart to the next.
struct Lines
{
    enum class By : std::uint8_t { Nothing, Dtype, Ub, Soc };

    By by = By::Nothing;
    /// As users type them. Empty means every dtype, or a few usual sizes or chips.
    std::vector<std::string> values;

    bool operator==(const Lines&) const = default;
};

/// `none`, `dtype`, `ub` or `soc`, and then optionally `=A,B,…`.
Result<Lines> parseLines(std::string_view text);
std::string linesText(const Lines& lines);

struct Line
{
    std::string label;
    Request request;
};

Result<std::vector<Line>> resolveLines(const Description& description, const Request& base,
                                       const Lines& lines);

struct SweepSpec
{
    Request base;
    /// One for a chart, two for a map. The first changes fastest.
    std::vector<Axis> axes;
    Lines lines;
    /// Keys of the function's measures.
    std::vector<std::string> measures;

    bool operator==(const SweepSpec&) const = default;
};

/// Whether two requests differ in nothing but what `axes` sweep, and sweep alike.
bool sweepAlike(const Request& left, const Request& right, std::span<const Axis> axes);

/// The `opwright sweep` command that writes this sweep's data.
std::string sweepCommand(const Description& description, const SweepSpec& spec);
/// The command that tiles one case: `opwright cross` where that can, else a sweep of one case.
std::string caseCommand(const Description& description, const Request& request);

} // namespace opwright::tiling

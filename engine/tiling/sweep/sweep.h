#pragma once

#include "tiling/sweep/spec.h"

#include <map>

namespace opwright::tiling {

inline constexpr std::int64_t maxSweepCases = 20'000'000;
/// Cases times measures, which bounds a sweep's memory.
inline constexpr std::int64_t maxSweepNumbers = 60'000'000;
inline constexpr std::size_t maxNamedKeys = 32;

/// The results of one line. Case `i` has value `i % count` of the first axis, and value
/// `i / count` of the second.
struct Series
{
    Line line;
    /// For each of `Sweep::measures`, a number for each case; NaN where it has none. `value` is
    /// exact.
    std::vector<std::vector<double>> values;
    std::vector<HazardMask> hazards;
    /// Like `values`; but a list is empty while all of its numbers are 0.
    std::vector<std::vector<Remainder>> remainders;

    /// With every digit of a 64-bit integer.
    Value value(std::size_t measure, std::size_t index) const;
    void setValue(std::size_t measure, std::size_t index, Value value);
    /// Whether a double cannot hold some value of the measure.
    bool isWide(std::size_t measure) const;
    /// The least and the greatest value; both are empty where no case has one.
    std::pair<Value, Value> rangeOf(std::size_t measure) const;
};

struct Sweep
{
    FunctionPtr function;
    SweepSpec spec;
    std::vector<Measure> measures;
    std::vector<Series> series;
    /// For each axis, how far apart the cases lie on which the kernel ran; empty if on none.
    std::vector<std::int64_t> kernelStrides;
    /// Where it ran on some cases only, the rules that it added to those.
    HazardMask kernelHazards = 0;
    /// The template arguments of the first `maxNamedKeys` tiling keys that it met, if they have
    /// any.
    std::map<Value, std::string> keyArguments;

    /// Cases in each series.
    std::size_t size() const { return series.front().hazards.size(); }
    /// What case `index` has on axis `axis`.
    std::int64_t valueAt(std::size_t index, std::size_t axis) const;
    Request requestAt(std::size_t line, std::size_t index) const;
    /// The line that `request` lies on, whatever it has for the swept knobs.
    std::optional<std::size_t> lineOf(const Request& request) const;
};

/// Refuses, before any work, a sweep past the limits. A cancelled one is an error.
Result<Sweep> runSweep(const FunctionPtr& function, const SweepSpec& spec,
                       const Progress& progress = {});

/// Where along a series one rule applies.
struct HazardSummary
{
    HazardRule rule;
    std::size_t cases = 0;
    /// Stretches of neighbouring cases; 1 means all from `first` to `last`.
    std::size_t stretches = 0;
    std::size_t first = 0;
    std::size_t last = 0;
};

std::vector<HazardSummary> summariseHazards(const Description& description, const Series& series);

} // namespace opwright::tiling

#pragma once

#include "tiling/sweep/axis.h"
#include "tiling/sweep/lines.h"

namespace opwright::tiling {

/// Which cases to tile, and what to record of them.
struct SweepSpec
{
    /// Whether the kernel runs on each case. By default it does where a measure is traced.
    /// `QuickKernel` cuts long runs short.
    enum class Depth : std::uint8_t { ByMeasures, Host, Kernel, QuickKernel };

    Request base;
    /// One for a chart, two for a map. The first changes fastest.
    std::vector<Axis> axes;
    Lines lines;
    /// Keys of the function's measures.
    std::vector<std::string> measures;
    Depth depth = Depth::ByMeasures;

    bool operator==(const SweepSpec&) const = default;
};

std::vector<Knob> knobsOf(std::span<const Axis> axes);
/// Refuses ranges that do not fit the case, or each other.
Result<> checkAxes(const SweepSpec& spec);
/// Whether two requests differ in nothing but what `axes` sweep, and sweep alike.
bool sweepAlike(const Request& left, const Request& right, std::span<const Axis> axes);
/// Of each line, a few cases spread from the first to the last. None for a sweep that cannot run.
std::vector<Request> sampleCases(const Description& description, const SweepSpec& spec);

/// What all of its cases share, as in "8x3xN, dim 1, Ascend910B2".
std::string sharedCaseText(const SweepSpec& spec);

} // namespace opwright::tiling

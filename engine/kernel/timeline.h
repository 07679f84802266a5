#pragma once

#include "kernel/trace.h"

namespace opwright::kernel {

/// The units of a core that work at the same time, each on its own instructions in order.
enum class Pipe : std::uint8_t { Scalar, CopyIn, Vector, CopyOut };
inline constexpr std::size_t pipeCount = 4;
inline constexpr std::size_t maxTimelineSteps = 2000;

/// One copy, computation or scalar access.
struct Step
{
    Pipe pipe = Pipe::Scalar;
    /// The call, as in "DataCopy".
    std::string name;
    Place place;
    /// The buffer that it writes, or else the one that it reads; empty where that is not known.
    std::string buffer;
    /// Of each other pipe, the last earlier step that a queue, flag or barrier makes it wait for.
    /// These are indices into `Timeline::steps`.
    std::vector<std::uint32_t> after;
    /// An earlier step on the same bytes that nothing makes it wait for.
    std::optional<std::uint32_t> overtakes;
};

/// What one core did, in the order of the program. It says what waits for what, and has no times.
struct Timeline
{
    /// The first `maxTimelineSteps`.
    std::vector<Step> steps;
    /// The core went on after those.
    bool cutShort = false;
    /// Why there are no steps.
    Message whyNot;
};

/// For each step the earliest turn that it can take, counted from 0: after the step before it on
/// its pipe, after those it waits for, and after the scalar steps before it, whose pipe issues it.
std::vector<std::uint32_t> turnsOf(const Timeline& timeline);

/// Without the waits that follow from others: those that the step before on the same pipe has
/// already made, and those that another awaited step has.
Timeline withoutImpliedWaits(const Timeline& timeline);

} // namespace opwright::kernel

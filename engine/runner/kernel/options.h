#pragma once

#include <cstdint>

namespace opwright::runner {

/// An instruction, a row of a copy and a single value are each one step. A run that needs more is
/// cut short. Ten million steps take about a second.
inline constexpr std::int64_t patientSteps = 50'000'000;
inline constexpr std::int64_t hastySteps = 1'000'000;

struct TraceOptions
{
    /// Without them, `Trace::tiles` stays null.
    bool listsTiles = true;
    /// Fills `Trace::shares` instead, which takes far less memory.
    bool listsShares = false;
    /// Reads and writes the files that a case names, and computes values where it names any.
    bool usesFiles = false;
    /// Computes values in any case, so that the kernel's log shows them.
    bool computesValues = false;
    std::int64_t maxSteps = patientSteps;
    /// Looks for `missing-sync` and `reads-unwritten` too.
    bool followsPipes = true;
};

} // namespace opwright::runner

#pragma once

#include "runner/diff/differences.h"
#include "tiling/sweep/spec.h"

namespace opwright::runner {

/// On each chip.
inline constexpr std::int64_t maxComparedCases = 2'000'000;

struct ChangedCase
{
    /// The label of its line.
    std::string line;
    /// One for each axis of the sweep.
    std::vector<std::int64_t> values;
    std::vector<Difference> differences;
    std::string soc;
};

struct Comparison
{
    std::size_t cases = 0;
    /// By at least one of the versions.
    std::size_t tiled = 0;
    std::size_t changed = 0;
    /// The first of the changed ones.
    std::vector<ChangedCase> listed;
    /// The names of the chips on which cases ran.
    std::vector<std::string> chips;
    /// Which chips were left out or had no tiled case, and which structs are not known.
    Diagnostics remarks;
};

struct CompareOptions
{
    std::size_t maxListed = 1000;
    /// In place of the sweep's chip, each that either version lists.
    bool everyChip = false;
};

/// Runs both versions on every case of `spec`, whose measures do not matter.
Result<Comparison> compareVersions(const OperatorFunctionPtr& before,
                                   const OperatorFunctionPtr& after, const SweepSpec& spec,
                                   CompareOptions options, const Progress& progress = {});

} // namespace opwright::runner

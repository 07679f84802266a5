#pragma once

#include "runner/function.h"
#include "tiling/sweep/spec.h"

namespace opwright::runner {

inline constexpr std::int64_t maxComparedCases = 2'000'000;

/// One thing that two versions answer differently.
struct Difference
{
    /// A measure's key, "result", or "tilingData" where no field explains the bytes.
    std::string what;
    std::string before;
    std::string after;
};

struct ChangedCase
{
    /// The label of its line.
    std::string line;
    /// One for each axis of the sweep.
    std::vector<std::int64_t> values;
    std::vector<Difference> differences;
};

struct Comparison
{
    std::size_t cases = 0;
    /// By at least one of the versions.
    std::size_t tiled = 0;
    std::size_t changed = 0;
    /// The first of the changed ones.
    std::vector<ChangedCase> listed;
};

/// Runs both versions on every case of `spec`, whose measures do not matter. Fields are matched by
/// name, so adding or moving one changes no other.
Result<Comparison> compareVersions(const OperatorFunction& before, const OperatorFunction& after,
                                   const SweepSpec& spec, std::size_t maxListed,
                                   const Progress& progress = {});

} // namespace opwright::runner

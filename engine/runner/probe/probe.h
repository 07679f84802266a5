#pragma once

#include "runner/function.h"

namespace opwright::runner {

/// One fault: a rule, at one line of the operator where it has one.
struct ProbeFinding
{
    Hazard hazard;
    /// The smallest case that shows it.
    Request request;
    /// How many of the tried cases do.
    std::size_t cases = 0;
};

struct ProbeReport
{
    std::vector<ProbeFinding> findings;
    std::size_t cases = 0;
    std::size_t accepted = 0;
    /// Why a chip was left out, or that the probe says little.
    Diagnostics remarks;

    /// False for a fault, and where a missing part of the SDK kept every case from being tiled.
    bool passed() const;
};

/// Whether to try all that the definition lists, or only what the base case has.
struct ProbeScope
{
    bool everyDtype = true;
    bool everyChip = false;
};

/// Tries variants of `base`: scalar, empty, one element, around multiples of 32 bytes and of the
/// core count, 2^31 and past 2^32 elements.
Result<ProbeReport> probe(const OperatorFunction& function, const Request& base, ProbeScope scope,
                          const Progress& progress = {});

/// Whether two cases went wrong in the same way at the same place.
bool sameFault(const Diagnostic& left, const Diagnostic& right);

} // namespace opwright::runner

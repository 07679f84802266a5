#pragma once

#include "runner/function.h"

namespace opwright::runner {

/// A rule, at one line of the operator where it has one.
struct ProbeFinding
{
    Hazard hazard;
    /// The smallest case that shows it.
    Request request;
    /// How many of the tried cases do.
    std::size_t cases = 0;
    /// For `kept-state`: the case that must run before it in the same process.
    std::optional<Request> earlier;
};

struct ProbeReport
{
    /// Errors first.
    std::vector<ProbeFinding> findings;
    std::size_t cases = 0;
    std::size_t accepted = 0;
    /// How many cases the kernel ran on, to its end or to a finding.
    std::size_t kernelRuns = 0;
    /// The findings that have no case: why a chip was left out, or that the probe says little.
    Diagnostics remarks;
    /// The names of the chips that were probed.
    std::vector<std::string> chips;
    /// The definition lists chips, and none of them could be probed.
    bool onlyOtherChips = false;

    /// False where no case was tiled on a chip that counts.
    bool testedSomething() const { return accepted > 0 && !onlyOtherChips; }
    /// It tested something, and found no error.
    bool passed() const;
    /// The remarks, then the findings.
    Diagnostics diagnostics() const;
};

/// Whether to try all that the definition lists, or only what the base case has.
struct ProbeScope
{
    bool everyDtype = true;
    bool everyChip = false;
    /// Leaves the kernel out.
    bool hostOnly = false;
    /// The user vouches for the shapes of the base case, so a kernel that leaves them is wrong.
    bool shapesGiven = false;
};

/// Tries variants of `base` in each combination of the definition: edge shapes, other attributes,
/// constants and optional inputs, and deterministic mode. It runs inference, tiling and kernel, and
/// shrinks each finding's case. What the project or a comment turns off is left out.
Result<ProbeReport> probe(const OperatorFunction& function, const Request& base, ProbeScope scope,
                          const Progress& progress = {});

/// Whether two cases went wrong in the same way at the same place.
bool sameFault(const Diagnostic& left, const Diagnostic& right);

} // namespace opwright::runner

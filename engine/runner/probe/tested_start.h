#pragma once

#include "runner/probe/trial.h"

namespace opwright::runner {

/// Leaves constants out.
bool hasInputsAllAlike(const Request& request);

/// Whether the host tiles `request` without an error, and it has an output to fill.
bool isLaunchable(Trial& trial, const Request& request);

/// One of `tests` to start the kernel's probe from, in place of `guess`. There is none if `guess`
/// can be launched and is the kind of case that the authors mean: some test has inputs of the same
/// ranks, or inputs that are all alike as those of `guess` are.
std::optional<Request> testedStart(Trial& trial, const Request& guess, std::vector<Request> tests);

} // namespace opwright::runner

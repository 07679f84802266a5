#pragma once

#include "runner/probe/probe.h"
#include "runner/probe/trial.h"

namespace opwright::runner {

/// Runs `cases` one after the other without putting the operator's state back, as a framework does,
/// and looks for two of which the first changes the plan of the second. None of them may crash.
std::optional<ProbeFinding> findKeptState(Trial& trial, std::vector<Request> cases);

} // namespace opwright::runner

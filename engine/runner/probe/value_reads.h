#pragma once

#include "runner/probe/probe.h"
#include "runner/probe/trial.h"

namespace opwright::runner {

/// `missing-value-depend` for each constant of `base` that the definition does not declare, and
/// without whose values the case is not tiled.
std::vector<ProbeFinding> undeclaredValueReads(Trial& trial, const Request& base);

/// Makes a crash a `missing-value-depend` if values for one undeclared input end it.
void explainByValueRead(ProbeFinding& finding, Trial& trial);

} // namespace opwright::runner

#pragma once

#include "app/cli/command.h"
#include "runner/function.h"
#include "tiling/sweep/spec.h"

namespace opwright::cli {

Command tileCommand();
Command probeCommand();
Command diffCommand();

/// Builds the operator at `path`, and prints to standard error what there is to say about it. Its
/// type is that of `--op-type`, or else of `--case`, or else `savedType`.
Result<runner::OperatorFunctionPtr> loadGivenOperator(const std::string& path,
                                                      const Arguments& arguments,
                                                      const std::string& savedType = {});

/// `function` with the fields of every struct that a sample of the sweep's cases fills.
runner::OperatorFunctionPtr withSweptStructs(const runner::OperatorFunctionPtr& function,
                                             const tiling::SweepSpec& spec);

} // namespace opwright::cli

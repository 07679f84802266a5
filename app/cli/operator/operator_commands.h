#pragma once

#include "app/cli/command.h"
#include "tiling/operator/function.h"
#include "tiling/sweep/spec.h"

namespace opwright::cli {

Command tileCommand();
Command probeCommand();
Command diffCommand();

/// Builds the operator at `path`, and prints to standard error what there is to say about it. Its
/// type is that of `--op-type`, or else of `--case`, or else `savedType`.
Result<tiling::user::OperatorFunctionPtr> loadGivenOperator(const std::string& path,
                                                            const Arguments& arguments,
                                                            const std::string& savedType = {});

/// `function` with the fields of every struct that a sample of the sweep's cases fills.
tiling::user::OperatorFunctionPtr
withSweptStructs(const tiling::user::OperatorFunctionPtr& function, const tiling::SweepSpec& spec);

} // namespace opwright::cli

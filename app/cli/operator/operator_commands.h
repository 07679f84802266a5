#pragma once

#include "app/cli/command.h"
#include "tiling/operator/function.h"

namespace opwright::cli {

Command tileCommand();
Command probeCommand();
Command diffCommand();

/// Builds the operator at `path`, by `--op-type`, and prints to standard error what there is to say
/// about it.
Result<tiling::user::OperatorFunctionPtr> loadGivenOperator(const std::string& path,
                                                            const Arguments& arguments);

} // namespace opwright::cli

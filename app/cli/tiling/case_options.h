#pragma once

#include "app/cli/command.h"
#include "tiling/case_options.h"

namespace opwright::cli {

/// `--shape`, `--dim`, `--dtype`, `--soc`, `--platform`, `--ub` and `--cores`.
std::vector<Option> caseOptionList();
/// What was given for the options of `caseOptionList`.
tiling::CaseOptions givenCase(const Arguments& arguments);

} // namespace opwright::cli

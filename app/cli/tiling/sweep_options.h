#pragma once

#include "app/cli/command.h"
#include "tiling/case_options.h"
#include "tiling/sweep/session.h"

namespace opwright::cli {

/// `caseOptionList`, `--attr`, `--case` and `--op-type`.
std::vector<Option> operatorCaseOptionList();
tiling::CaseOptions givenOperatorCase(const Arguments& arguments);

/// `operatorCaseOptionList`, `--over` and `--lines`.
std::vector<Option> sweepOptionList();
/// They change the `saved` session's sweep, or else that of the function's example.
Result<tiling::SweepSpec> givenSweep(const Arguments& arguments,
                                     const tiling::Description& description,
                                     const std::optional<tiling::Session>& saved = {});

} // namespace opwright::cli

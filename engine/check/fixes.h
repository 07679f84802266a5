#pragma once

#include "check/paths.h"
#include "tree/operators.h"

namespace opwright::check {

/// Writes the safe fixes of `findings`, and those that they uncover, to the operator's own files.
/// `findings` become what is left, and `report` gets the count and the failures.
void applySafeFixes(const tree::Operator& target, Diagnostics& findings, Report& report);

} // namespace opwright::check

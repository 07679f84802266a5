#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule unconfirmedFinding{
    "unconfirmed-finding", Severity::Note,
    "In a sweep, a finding in the kernel depends on a guess.",
    "The run had to guess an output's shape or an input's values, so the finding may not be real.",
    "Load the case to read the finding. Give the output its shape, or the input its values."};

} // namespace opwright::rules

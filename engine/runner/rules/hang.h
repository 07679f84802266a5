#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule hang = {
    .name = "hang",
    .severity = Severity::Error,
    .summary = "The operator does not finish a case in time.",
    .reason =
        "The call never returns, or takes seconds for one launch. It is a warning where "
        "every output is empty, since generated aclnn code does not run the operator then. "
        "`probe` also only warns of a tiling function that needs more than 2^26 elements for it.",
    .remedy = "Look for a loop whose step can be 0, or that runs once for each element.",
    .mayWarn = true,
};

} // namespace opwright::rules

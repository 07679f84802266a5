#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule changedResult = {
    .name = "changed-result",
    .severity = Severity::Warning,
    .summary = "Two versions of an operator tile one case differently.",
    .reason = "A change that should not affect any result has changed this one.",
    .remedy = "Check that each listed difference is intended.",
};

} // namespace opwright::rules

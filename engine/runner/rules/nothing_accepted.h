#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule nothingAccepted = {
    .name = "nothing-accepted",
    .severity = Severity::Warning,
    .summary = "No probed case was tiled on a chip.",
    .reason = "Only the operator's checks of its arguments were tested there.",
    .remedy = "Start from a case that the operator accepts, with --shape, --attr or --case.",
};

} // namespace opwright::rules

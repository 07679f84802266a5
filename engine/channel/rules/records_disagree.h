#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule recordsDisagree = {
    .name = "records-disagree",
    .severity = Severity::Warning,
    .summary = "An object's instructions use a unit that its records leave out.",
    .reason = "The kernel is launched according to its recorded type, so a core that it needs is "
              "not started.",
    .remedy = "Correct the declared kernel type, and build again.",
};

} // namespace opwright::rules

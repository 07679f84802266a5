#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule chipNotListed = {
    .name = "chip-not-listed",
    .severity = Severity::Warning,
    .summary = "A case is for a chip that the operator's definition does not list.",
    .reason = "The operator is not built for that chip, so the result is of code that was written "
              "for another.",
    .remedy = "Choose a listed chip, or add this one with AddConfig.",
};

} // namespace opwright::rules

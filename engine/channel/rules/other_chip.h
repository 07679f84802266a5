#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule otherChip = {
    .name = "other-chip",
    .severity = Severity::Warning,
    .summary = "An object was not built for the chosen SoC.",
    .reason = "The answer is based on the SoC, and is not valid for this object.",
    .remedy = "Choose the chip that it was built for with --soc.",
};

} // namespace opwright::rules

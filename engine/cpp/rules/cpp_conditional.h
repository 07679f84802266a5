#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule cppConditional = {
    .name = "cpp-conditional",
    .severity = Severity::Warning,
    .summary = "A conditional is unbalanced, or its condition has no value.",
    .reason = "A compiler refuses the file, and it is not known which lines count.",
    .remedy = "Add the missing #if or #endif, or correct the condition.",
};

} // namespace opwright::rules

#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule cppInclude = {
    .name = "cpp-include",
    .severity = Severity::Warning,
    .summary = "An included file exists but cannot be read.",
    .reason = "What it defines is unknown, so the structs that depend on it are incomplete.",
    .remedy = "Give the file read permission, and save it as UTF-8.",
};

} // namespace opwright::rules

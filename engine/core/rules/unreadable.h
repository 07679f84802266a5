#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule unreadable = {
    .name = "unreadable",
    .severity = Severity::Error,
    .summary = "A file, or the project's settings, cannot be read or is past a limit.",
    .reason = "What cannot be read is not checked.",
    .remedy = "The message names the file and the cause.",
};

} // namespace opwright::rules

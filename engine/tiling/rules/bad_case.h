#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule badCase = {
    .name = "bad-case",
    .severity = Severity::Error,
    .summary = "A line of a file of cases cannot be read or tiled.",
    .reason = "The case on that line is not run.",
    .remedy = "Correct the line. The message says what is wrong with it.",
};

} // namespace opwright::rules

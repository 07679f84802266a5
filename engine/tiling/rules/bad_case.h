#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule badCase = {
    .name = "bad-case",
    .severity = Severity::Error,
    .summary = "A line of a cases file is no case.",
    .reason = "That line is not run. The other lines are.",
    .remedy = "Write one JSON object on each line, with the members that tile --help lists.",
};

} // namespace opwright::rules

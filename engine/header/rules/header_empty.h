#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule headerEmpty = {
    .name = "header-empty",
    .severity = Severity::Error,
    .summary = "No file matches the pattern of the headers to read.",
    .reason = "A wrong folder or pattern would otherwise empty the header that kernels include.",
    .remedy = "Correct the folder, or give --pattern.",
};

} // namespace opwright::rules

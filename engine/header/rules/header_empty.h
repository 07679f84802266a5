#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule headerEmpty = {
    .name = "header-empty",
    .severity = Severity::Error,
    .summary =
        "No file matches the pattern, or a header with structs would be replaced by one with none.",
    .reason = "A wrong folder or pattern would otherwise empty the header that kernels include.",
    .remedy = "Correct the folder, or give --pattern. If the structs are gone on purpose, delete "
              "the old header.",
};

} // namespace opwright::rules

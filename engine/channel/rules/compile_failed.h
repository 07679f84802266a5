#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule compileFailed = {
    .name = "compile-failed",
    .severity = Severity::Warning,
    .summary = "The vendor's compiler failed on a kernel.",
    .reason =
        "The channel is inferred from API use instead, which cannot distinguish cube from mix.",
    .remedy = "The message contains the compiler's errors. Pass what is missing with -I, -D or "
              "--tiling-header.",
};

} // namespace opwright::rules

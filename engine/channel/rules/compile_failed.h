#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule compileFailed = {
    .name = "compile-failed",
    .severity = Severity::Warning,
    .summary = "The vendor's compiler failed on a kernel.",
    .reason = "API use decides instead, which cannot tell cube from mix.",
    .remedy = "The message has its errors. Give what it lacks with -I, -D or --tiling-header.",
};

} // namespace opwright::rules

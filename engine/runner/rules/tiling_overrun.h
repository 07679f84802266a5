#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule tilingOverrun = {
    .name = "tiling-overrun",
    .severity = Severity::Error,
    .summary = "The tiling data is larger than its buffer.",
    .reason =
        "The framework copies only the buffer, so the kernel reads other memory. It is a warning "
        "where every output is empty, since generated aclnn code does not run the operator then.",
    .remedy = "Make the struct smaller, or give the case the operator's real tilingCap.",
    .mayWarn = true,
};

} // namespace opwright::rules

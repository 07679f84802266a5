#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule unknownKernelType = {
    .name = "unknown-kernel-type",
    .severity = Severity::Warning,
    .summary = "A declaration does not name a valid kernel type.",
    .reason = "The declaration says nothing, so the channel is inferred from the kernel's code.",
    .remedy = "Use one of the six types, such as KERNEL_TYPE_AIV_ONLY.",
};

} // namespace opwright::rules

#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule keyWithoutKernelType = {
    .name = "key-without-kernel-type",
    .severity = Severity::Warning,
    .summary = "Some tiling keys declare a kernel type, one does not, and there is no default.",
    .reason = "The vendor's build stops with 'must provide default kernel type'.",
    .remedy = "Add KERNEL_TASK_TYPE for the key, or KERNEL_TASK_TYPE_DEFAULT.",
};

} // namespace opwright::rules

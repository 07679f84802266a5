#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule cubeInVectorKernel = {
    .name = "cube-in-vector-kernel",
    .severity = Severity::Warning,
    .summary = "A kernel is declared vector only, and uses a cube API.",
    .reason = "No cube core is launched for it, so the cube work is never done.",
    .remedy = "Declare a type with a cube core, such as KERNEL_TYPE_MIX_AIC_1_2.",
};

} // namespace opwright::rules

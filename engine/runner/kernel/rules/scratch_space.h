#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule scratchSpace = {
    .name = "scratch-space",
    .severity = Severity::Warning,
    .summary = "The buffers leave no room for the scratch space that a call takes from the UB.",
    .reason = "A math call without a scratch argument uses the UB above the last buffer. On a "
              "910B, `Select` in modes 1 and 2 uses the last 8 KiB.",
    .remedy = "Subtract that space from the UB in the tiling function, or pass the call a scratch "
              "tensor.",
};

} // namespace opwright::rules

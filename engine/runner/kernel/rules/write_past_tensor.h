#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule writePastTensor = {
    .name = "write-past-tensor",
    .severity = Severity::Error,
    .summary = "The kernel writes global memory outside a tensor or the workspace.",
    .reason =
        "Beyond the allocator's padding lie other tensors, which the kernel then damages without "
        "any sign. It is a warning where the length was only rounded up to 256 or 512 bytes.",
    .remedy = "Give the last tile and the last core their real lengths, and copy a tail with "
              "`DataCopyPad`. Ask for a workspace that holds all that the kernel puts there.",
    .mayWarn = true,
};

} // namespace opwright::rules

#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule readPastTensor = {
    .name = "read-past-tensor",
    .severity = Severity::Error,
    .summary = "The kernel reads global memory outside a tensor or the workspace.",
    .reason = "The allocator rounds a tensor up to 32 bytes and, except on the 950, adds 32 more; "
              "a read within that is normal. Beyond it, the device can stop with an address error. "
              "It is a warning where the length was only rounded up to 256 or 512 bytes.",
    .remedy = "Give the last tile and the last core their real lengths, and copy a tail with "
              "`DataCopyPad`.",
    .mayWarn = true,
};

} // namespace opwright::rules

#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule sizeWrap = {
    .name = "size-wrap",
    .severity = Severity::Error,
    .summary = "A size in the tiling data wraps around for a large tensor.",
    .reason = "The kernel then works on a part of the tensor, and the rest of the output is wrong "
              "with no error.",
    .remedy = "Count elements and bytes in 64 bits, also in the tiling struct, or refuse so large "
              "a tensor.",
};

} // namespace opwright::rules

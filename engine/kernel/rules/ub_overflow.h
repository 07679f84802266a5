#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule ubOverflow = {
    .name = "ub-overflow",
    .severity = Severity::Error,
    .summary = "The kernel's buffers need more bytes than the chip's Unified Buffer (UB) has.",
    .reason =
        "`InitBuffer` does not check the size on a device. A buffer that ends past the UB "
        "makes the kernel fail or compute wrong values. On a 950 it is a warning up to 8 KiB, "
        "which is the space that the compiler keeps for itself.",
    .remedy = "Make the tile smaller. The tiling function must count every buffer that the kernel "
              "allocates: each buffer of a queue, each scratch buffer, and each rounded up to 32 "
              "bytes.",
    .mayWarn = true};

} // namespace opwright::rules

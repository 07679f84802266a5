#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule unalignedOperand = {
    .name = "unaligned-operand",
    .severity = Severity::Error,
    .summary = "A vector operand, or the UB side of a copy, does not start on a 32-byte block.",
    .reason = "The device stops the kernel with an alignment error.",
    .remedy = "Round each offset into a buffer up to 32 bytes, for example by padding each row.",
};

} // namespace opwright::rules

#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule scalarPath = {
    .name = "scalar-path",
    .severity = Severity::Note,
    .summary = "Cross computes the case without the vector unit.",
    .reason = "With the axis of size 3 last, or with an 8-bit dtype, the kernel computes one "
              "vector at a time, which is slow.",
    .remedy = "Move the axis of size 3 away from the end, and use a dtype of 16 bits or more."};

} // namespace opwright::rules

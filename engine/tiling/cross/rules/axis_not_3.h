#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule axisNot3 = {
    .name = "axis-not-3",
    .severity = Severity::Error,
    .summary = "The axis that Cross's `dim` names does not have size 3.",
    .reason = "The tiling function accepts the shape. The kernel then leaves elements unwritten, "
              "or treats the wrong three elements as a vector.",
    .remedy = "Set `dim` to an axis of size 3."};

} // namespace opwright::rules

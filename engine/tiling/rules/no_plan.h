#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule noPlan = {
    .name = "no-plan",
    .severity = Severity::Error,
    .summary = "A case of a sweep was not tiled.",
    .reason = "The tiling function refused the case, crashed or hung, so the case has no numbers.",
    .remedy = "If the operator should support the case, read the reason that the sweep gives for "
              "the first such case. If not, narrow the range."};

} // namespace opwright::rules

#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule startUp = {
    .name = "start-up",
    .severity = Severity::Error,
    .summary = "The operator's code fails before its tiling function is called.",
    .reason = "Its definition or the constructor of a global crashes or hangs, or it registers no "
              "tiling function.",
    .remedy = "Register the tiling function, and keep work out of the constructors of globals.",
};

} // namespace opwright::rules

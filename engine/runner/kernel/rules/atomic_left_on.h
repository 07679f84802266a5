#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule atomicLeftOn = {
    .name = "atomic-left-on",
    .severity = Severity::Warning,
    .summary = "A core ends with an atomic mode still on.",
    .reason = "The mode is a state of the core. It turns each later copy out into an atomic one, "
              "also in code that is fused after this kernel.",
    .remedy = "Call `SetAtomicNone` after the last atomic copy.",
};

} // namespace opwright::rules

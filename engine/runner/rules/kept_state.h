#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule keptState = {
    .name = "kept-state",
    .severity = Severity::Error,
    .summary = "The result of a case depends on the case that ran before it.",
    .reason = "A framework tiles all calls of an operator in one process, so a global or static "
              "that one call sets is still set in the next.",
    .remedy = "Make the variable local, or set it on every path.",
};

} // namespace opwright::rules

#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule wrongResult = {
    .name = "wrong-result",
    .severity = Severity::Error,
    .summary = "An output differs from the case's `expectFile`.",
    .reason =
        "The kernel does not compute what the reference does. Integers must be equal. A float may "
        "be off by its dtype's tolerance, times the larger of 1 and the absolute expected value.",
    .remedy = "Start from the first element that differs, and from the core and line that wrote "
              "it. `DumpTensor` and `printf` show the values on the way.",
};

} // namespace opwright::rules

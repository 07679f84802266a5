#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule compileError = {
    .name = "compile-error",
    .severity = Severity::Error,
    .summary = "The operator's code does not compile or link.",
    .reason = "The message is the compiler's. The code is wrong, or it uses a name of the SDK that "
              "the stand-in headers lack.",
    .remedy = "Fix the line. Put code that only the SDK can build under #ifndef OPWRIGHT_STANDIN.",
};

} // namespace opwright::rules

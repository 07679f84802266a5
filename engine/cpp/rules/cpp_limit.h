#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule cppLimit = {
    .name = "cpp-limit",
    .severity = Severity::Error,
    .summary = "A C++ source exceeds a limit on size or nesting.",
    .reason = "The rest of the file is not read, so nothing can be said about what it defines.",
    .remedy = "Split the file, or break the include or macro that repeats without end. The message "
              "names the limit.",
};

} // namespace opwright::rules

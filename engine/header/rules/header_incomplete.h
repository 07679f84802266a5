#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule headerIncomplete = {
    .name = "header-incomplete",
    .severity = Severity::Error,
    .summary = "The layout of a struct for the generated header depends on something unknown.",
    .reason = "The kernel would read bytes that differ from those that the host sends, so nothing "
              "is written.",
    .remedy = "Name the missing folder with -I or --library, and define or undefine macros with -D "
              "or -U.",
};

} // namespace opwright::rules

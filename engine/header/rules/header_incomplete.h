#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule headerIncomplete = {
    .name = "header-incomplete",
    .severity = Severity::Error,
    .summary = "Something on which a struct for the generated header rests is unknown.",
    .reason = "The kernel would read other bytes than the host sends, so nothing is written.",
    .remedy = "Name the missing folder with -I or --library, and settle macros with -D or -U.",
};

} // namespace opwright::rules

#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule layoutIncomplete = {
    .name = "layout-incomplete",
    .severity = Severity::Warning,
    .summary = "The layout of a struct depends on something unknown.",
    .reason = "A type, constant, include, macro, pragma or attribute could move fields, so no size "
              "is guessed. It is a note for a struct that is not tiling data, and for a template's "
              "parameter.",
    .remedy = "Name the missing folder with -I or --library, and define or undefine macros with -D "
              "or -U.",
};

} // namespace opwright::rules

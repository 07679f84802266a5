#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule headerPlainStruct = {
    .name = "header-plain-struct",
    .severity = Severity::Error,
    .summary = "A nested plain struct would change if it were packed to 8 bytes.",
    .reason = "The kernel would read its fields at different offsets than the host uses, so "
              "nothing is written.",
    .remedy = "Define it with the tiling macros, or without its own packing, alignment or unnamed "
              "members.",
};

} // namespace opwright::rules

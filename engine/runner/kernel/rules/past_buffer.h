#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule pastBuffer = {
    .name = "past-buffer",
    .severity = Severity::Error,
    .summary = "The kernel reads or writes the UB outside the buffer that a tensor came from.",
    .reason = "A write damages the next buffer. A read is a warning, since the extra lanes are "
              "often computed and then dropped.",
    .remedy = "Size the buffer for the largest count and the widest dtype that it is used with.",
    .mayWarn = true,
};

} // namespace opwright::rules

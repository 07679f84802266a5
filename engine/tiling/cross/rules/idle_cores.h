#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule idleCores = {.name = "idle-cores",
                                   .severity = Severity::Warning,
                                   .summary = "Cross has fewer tiles than the chip has cores.",
                                   .reason = "The cores without a tile do nothing.",
                                   .remedy = "Use smaller tiles, or pass more data in each call."};

} // namespace opwright::rules

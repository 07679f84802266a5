#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule shortRows = {
    .name = "short-rows",
    .severity = Severity::Warning,
    .summary = "A row that Cross copies is shorter than 32 bytes.",
    .reason = "Every copy is padded to 32 bytes, so much of what is moved is not used.",
    .remedy = "Transpose the tensor so that more elements follow the axis of size 3."};

} // namespace opwright::rules

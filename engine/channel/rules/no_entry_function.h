#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule noEntryFunction = {
    .name = "no-entry-function",
    .severity = Severity::Warning,
    .summary = "A file has neither evidence of a channel nor a __global__ function.",
    .reason = "It is probably not a kernel, so the answer means nothing.",
    .remedy = "Name the file that holds the kernel's entry.",
};

} // namespace opwright::rules

#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule layoutUnreadable = {
    .name = "layout-unreadable",
    .severity = Severity::Error,
    .summary = "A header or a folder cannot be read.",
    .reason = "Its structs are missing from the result.",
    .remedy = "Give it read permission, and save headers as UTF-8.",
};

} // namespace opwright::rules

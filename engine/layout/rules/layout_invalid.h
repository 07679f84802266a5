#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule layoutInvalid = {
    .name = "layout-invalid",
    .severity = Severity::Error,
    .summary = "No compiler would accept a struct, or it is past a limit.",
    .reason = "The operator does not build, and the struct has no layout.",
    .remedy = "Correct the declaration that the message names.",
};

} // namespace opwright::rules

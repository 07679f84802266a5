#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule headerNameClash = {
    .name = "header-name-clash",
    .severity = Severity::Error,
    .summary = "Two different structs for the generated header have one name.",
    .reason = "The header can hold only one of them, so nothing is written.",
    .remedy = "Rename one, or generate a header for each folder.",
};

} // namespace opwright::rules

#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule headerFieldTwice = {
    .name = "header-field-twice",
    .severity = Severity::Error,
    .summary = "A struct for the generated header has two fields of one name.",
    .reason = "The header would not compile, so nothing is written.",
    .remedy = "Rename or remove one of the fields.",
};

} // namespace opwright::rules

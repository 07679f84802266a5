#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule layoutNameClash = {
    .name = "layout-name-clash",
    .severity = Severity::Warning,
    .summary = "One struct name has two layouts in code for the same chip.",
    .reason = "That is undefined behaviour within one package: one operator can get the other's "
              "struct. It is a note for a struct that is not tiling data.",
    .remedy = "Rename one of the structs, or make both the same.",
};

} // namespace opwright::rules

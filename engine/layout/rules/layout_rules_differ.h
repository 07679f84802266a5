#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule layoutRulesDiffer = {
    .name = "layout-rules-differ",
    .severity = Severity::Note,
    .summary = "A field has a different offset in the packed struct than in the bytes that the "
               "host sends.",
    .reason = "Code that reads the host's bytes through the packed struct, such as a unit test's "
              "copy, gets wrong values from this field on.",
    .remedy = "Put nested structs first, or add a field so that each starts at a multiple of 8.",
};

} // namespace opwright::rules

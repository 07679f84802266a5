#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule layoutPadding = {
    .name = "layout-padding",
    .severity = Severity::Note,
    .summary = "Another order of its fields would make a struct smaller.",
    .reason = "Tiling data is copied for every launch, and padding carries nothing.",
    .remedy = "Sort the fields by alignment. The editor offers that as a fix; --fix leaves it, "
              "since it changes the bytes.",
};

} // namespace opwright::rules

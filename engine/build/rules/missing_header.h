#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule missingHeader = {
    .name = "missing-header",
    .severity = Severity::Error,
    .summary = "An included header is not found.",
    .reason = "Opwright looks in the operator's folders, in the folders that its tree shares, and "
              "among the stand-in headers.",
    .remedy = "Keep the operator inside its tree, or name the header's folder with -I or in "
              ".opwright.json.",
};

} // namespace opwright::rules

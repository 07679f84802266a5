#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule unknownTilingStruct = {
    .name = "unknown-tiling-struct",
    .severity = Severity::Note,
    .summary = "No struct of the operator fits its tiling data.",
    .reason = "Its fields cannot be charted or compared by name.",
    .remedy = "Fill the tiling data through GetTilingData or SaveToBuffer, with a struct that a "
              "header of the operator defines.",
};

} // namespace opwright::rules

#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule tilingDataShort = {
    .name = "tiling-data-short",
    .severity = Severity::Error,
    .summary = "The kernel reads more tiling data than the host sent.",
    .reason = "The fields past the end hold whatever follows in memory, often zeros.",
    .remedy = "Save the struct and set its size in the tiling function, and use the same struct on "
              "both sides for each key.",
};

} // namespace opwright::rules

#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule blockDimAboveCores = {
    .name = "block-dim-above-cores",
    .severity = Severity::Error,
    .summary = "The block dim is larger than the number of cores.",
    .reason = "The runtime launches at most 65,535 blocks. Up to that number it is a warning: the "
              "blocks take turns on the cores, which is legal, but a kernel that calls SyncAll "
              "then waits forever.",
    .remedy = "Limit the block dim to the core count that the platform reports, and let each block "
              "loop over its share.",
    .mayWarn = true,
};

} // namespace opwright::rules

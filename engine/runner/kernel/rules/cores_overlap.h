#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule coresOverlap = {
    .name = "cores-overlap",
    .severity = Severity::Error,
    .summary = "Two cores write the same bytes of global memory, with no atomic mode or barrier "
               "between them.",
    .reason = "Either core may come last, so the result can differ from run to run. A copy that is "
              "rounded up to 32 bytes often reaches into the next core's share.",
    .remedy = "Give each core its own bytes and copy tails with `DataCopyPad`, or use an atomic "
              "mode or `SyncAll`.",
};

} // namespace opwright::rules

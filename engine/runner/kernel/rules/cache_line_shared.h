#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule cacheLineShared = {
    .name = "cache-line-shared",
    .severity = Severity::Error,
    .summary = "Two cores use `GlobalTensor::SetValue` within one 64-byte cache line.",
    .reason =
        "Each core writes its whole copy of the line back, and so can undo what the other wrote.",
    .remedy = "Let each core's share begin on a multiple of 64 bytes, or collect the values in the "
              "UB and write them with `DataCopyPad`.",
};

} // namespace opwright::rules

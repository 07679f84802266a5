#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule outputUnwritten = {
    .name = "output-unwritten",
    .severity = Severity::Error,
    .summary = "Part of an output is never written.",
    .reason = "Those bytes keep what the memory held before. `DataCopy` causes this silently, "
              "since it rounds its length down to 32 bytes. An output that is also an input, has "
              "an `InitValue` or is written with atomics may be written in part.",
    .remedy =
        "Make the shares and tiles add up to the whole output, and copy a tail with `DataCopyPad`.",
};

} // namespace opwright::rules

#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule bufferUninitialised = {
    .name = "buffer-uninitialised",
    .severity = Severity::Error,
    .summary = "The kernel uses a queue, buffer or tensor that was never set up.",
    .reason = "Its address is whatever the variable held, so the access lands in another buffer or "
              "stops the kernel.",
    .remedy = "Call `InitBuffer` or `SetGlobalBuffer`, and assign each `LocalTensor`, on every "
              "path that uses it.",
};

} // namespace opwright::rules

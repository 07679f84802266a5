#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule queueMisuse = {
    .name = "queue-misuse",
    .severity = Severity::Error,
    .summary = "The kernel allocates from an exhausted queue, dequeues from an empty one, "
               "overfills one, frees a buffer twice, or sets up more than 64 buffers.",
    .reason = "`AllocTensor` waits forever when no buffer is free. The other mistakes hand out a "
              "wrong buffer, or leave the pipes' flags unpaired.",
    .remedy = "Pair each `AllocTensor` with one `FreeTensor`, and each `EnQue` with one `DeQue`, "
              "on every path.",
};

} // namespace opwright::rules

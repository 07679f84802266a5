#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule missingSync = {
    .name = "missing-sync",
    .severity = Severity::Error,
    .summary = "One pipe of a core uses bytes that another may not have finished with, a wait has "
               "no matching set, or some or all cores lack a `SyncAll`.",
    .reason = "Copying in, computing and copying out run at the same time, and only queues, flags "
              "and barriers order them. Without one the result is sometimes wrong. A wait that "
              "nothing sets never ends. A set that nothing waits for is a warning.",
    .remedy = "Pass the tensor through a queue of the right position, or put the `SetFlag` and "
              "`WaitFlag` that the finding names between the two calls.",
    .mayWarn = true,
};

} // namespace opwright::rules

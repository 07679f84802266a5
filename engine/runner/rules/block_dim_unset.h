#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule blockDimUnset = {
    .name = "block-dim-unset",
    .severity = Severity::Error,
    .summary = "A case is accepted, but its block dim is never set.",
    .reason = "The launch then has no defined number of blocks. It is a warning where every output "
              "is empty, since generated aclnn code does not run the operator then.",
    .remedy = "Call SetBlockDim on every path that succeeds.",
    .mayWarn = true,
};

} // namespace opwright::rules

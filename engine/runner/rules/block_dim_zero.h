#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule blockDimZero = {
    .name = "block-dim-zero",
    .severity = Severity::Error,
    .summary = "A case is accepted with a block dim of 0.",
    .reason = "The runtime refuses to launch it. It is a warning where every output is empty, "
              "since generated aclnn code does not run the operator then.",
    .remedy = "Use one core even when there is no work.",
    .mayWarn = true,
};

} // namespace opwright::rules

#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule invalidTilingKey = {
    .name = "invalid-tiling-key",
    .severity = Severity::Error,
    .summary = "GET_TPL_TILING_KEY was given values for which no kernel is built.",
    .reason = "A value that is not declared, or a combination outside every ASCENDC_TPL_ARGS_SEL, "
              "has no kernel, so the launch fails. It is a warning where every output is empty, "
              "since generated aclnn code does not run the operator then.",
    .remedy = "Declare and select the combination, or do not choose it.",
    .mayWarn = true,
};

} // namespace opwright::rules

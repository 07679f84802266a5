#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule missingValueDepend = {
    .name = "missing-value-depend",
    .severity = Severity::Error,
    .summary =
        "The tiling function reads the values of an input that is not marked as value-dependent.",
    .reason = "Only the values of a marked input are on the host. For any other the tiling "
              "function gets a null or device pointer.",
    .remedy = "Add ValueDepend(REQUIRED) to the input, or name it in TilingInputsDataDependency.",
};

} // namespace opwright::rules

#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule dtypeRefused = {
    .name = "dtype-refused",
    .severity = Severity::Warning,
    .summary = "The definition lists a dtype, but the operator refuses every probed case of it.",
    .reason = "The same shapes are tiled for another dtype. Callers are offered this one, and then "
              "get an error.",
    .remedy = "Add the dtype to the tiling function and to shape inference, or remove it from the "
              "definition.",
};

} // namespace opwright::rules

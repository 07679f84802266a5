#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule silentRefusal = {
    .name = "silent-refusal",
    .severity = Severity::Warning,
    .summary = "The tiling function refuses a case and logs no error.",
    .reason = "The caller sees only an error code, and cannot tell which argument to change.",
    .remedy = "Say what is wrong with OP_LOGE before returning ge::GRAPH_FAILED.",
};

} // namespace opwright::rules

#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule unsupportedDtype = {
    .name = "unsupported-dtype",
    .severity = Severity::Error,
    .summary = "The kernel uses a vector instruction with a dtype that it lacks on this chip.",
    .reason = "The vendor's compiler refuses the call, or the call does nothing and leaves its "
              "target as it was.",
    .remedy = "Cast to a dtype that the instruction takes, or remove the dtype from the definition "
              "for this chip.",
};

} // namespace opwright::rules

#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule misreadCase = {
    .name = "misread-case",
    .severity = Severity::Warning,
    .summary =
        "The operator will read a case differently from what the case's author probably intended.",
    .reason = "Attributes are matched by position and type, as on a device, and a missing tensor "
              "is a null pointer. The case still runs as written, since unit tests contain such "
              "cases on purpose.",
    .remedy =
        "Give the attributes in the order and types of the definition, and every required tensor.",
};

} // namespace opwright::rules

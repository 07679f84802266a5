#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule misreadCase = {
    .name = "misread-case",
    .severity = Severity::Warning,
    .summary = "The operator will read a case otherwise than its author probably means.",
    .reason = "Attributes go by position and type, as on a device, and a missing tensor is a null "
              "pointer. The case still runs as written, since unit tests hold some on purpose.",
    .remedy =
        "Give the attributes in the order and types of the definition, and every required tensor.",
};

} // namespace opwright::rules

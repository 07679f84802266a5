#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule fieldOverflow = {
    .name = "field-overflow",
    .severity = Severity::Error,
    .summary = "A count, repeat, length or stride does not fit its field in the instruction.",
    .reason = "The device gets only the low bits, so a repeat count of 256 becomes 0, and a copy "
              "moves less "
              "than it was asked to.",
    .remedy =
        "Split the work into several calls, or use `DataCopyExtParams`, whose fields are wider.",
};

} // namespace opwright::rules

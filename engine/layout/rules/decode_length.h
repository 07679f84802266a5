#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule decodeLength = {
    .name = "decode-length",
    .severity = Severity::Warning,
    .summary = "The bytes to decode do not have the length of the struct, or match several forms.",
    .reason = "The values may come from the wrong bytes. It is an error where bytes are missing "
              "and the form is only a guess.",
    .remedy = "Choose the form with --form, and say with --offset where the input starts.",
};

} // namespace opwright::rules

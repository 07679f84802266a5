#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule crash = {
    .name = "crash",
    .severity = Severity::Error,
    .summary =
        "The operator divides by zero, gets a signal, throws, exits or asks for too much memory.",
    .reason = "Host code runs in the user's process and ends it. An integer division by zero "
              "crashes an x86-64 host, and gives a wrong value on ARM. It is a warning where every "
              "output is empty, since generated aclnn code does not run the operator then.",
    .remedy = "Check ranks, indices, divisors and pointers before using them, and refuse what the "
              "operator does not support.",
    .mayWarn = true,
};

} // namespace opwright::rules

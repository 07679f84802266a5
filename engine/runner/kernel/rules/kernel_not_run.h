#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule kernelNotRun = {
    .name = "kernel-not-run",
    .severity = Severity::Warning,
    .summary = "The kernel could not be run to its end, so nothing is known of the rest of it.",
    .reason = "It uses something that has no stand-in, does not compile, or takes too many steps. "
              "It is a note where the operator has no kernel.",
    .remedy = "Fix the line that the finding names. If it is right, put your own code in its place "
              "under `#ifdef OPWRIGHT_STANDIN`, or trace a smaller case.",
};

} // namespace opwright::rules

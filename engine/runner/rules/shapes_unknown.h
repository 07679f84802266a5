#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule shapesUnknown = {
    .name = "shapes-unknown",
    .severity = Severity::Warning,
    .summary = "The kernel fits none of the shapes that the probe guessed.",
    .reason = "A definition does not say how the shapes of its tensors are related. When the "
              "kernel accesses memory outside a guessed tensor or does not fill it, either the "
              "kernel or the guess is wrong, and the probe cannot tell which.",
    .remedy = "Give a valid case with --case, or under \"cases\" in .opwright.json. Let the tiling "
              "function refuse shapes that do not match each other.",
};

} // namespace opwright::rules

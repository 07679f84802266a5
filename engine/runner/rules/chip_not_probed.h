#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule chipNotProbed = {
    .name = "chip-not-probed",
    .severity = Severity::Warning,
    .summary = "A chip of the definition was left out of a probe or a comparison.",
    .reason = "Opwright has no hardware data for the chip, or the operator does not build for it, "
              "so nothing is known about the operator on that chip. It is a note where the chip "
              "does not take the chosen dtype.",
    .remedy = "Give the chip's platform file with --platform, or fix the build.",
};

} // namespace opwright::rules

#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule noAcceptedCase = {
    .name = "no-accepted-case",
    .severity = Severity::Warning,
    .summary = "None of the cases that were guessed from the definition was tiled.",
    .reason = "A definition has no shapes, and there is nothing to chart until a case is accepted.",
    .remedy = "Give the operator shapes and attributes that it accepts.",
};

} // namespace opwright::rules

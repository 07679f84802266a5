#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule poorBalance = {
    .name = "poor-balance",
    .severity = Severity::Warning,
    .summary = "The mean work of Cross's cores is below 75% of the busiest core's.",
    .reason = "The operator ends when its busiest core ends, so the other cores wait.",
    .remedy = "Choose a tile size or a shape whose tile count is a multiple of the core count."};

} // namespace opwright::rules

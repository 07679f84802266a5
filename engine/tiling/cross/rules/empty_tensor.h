#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule emptyTensor = {
    .name = "empty-tensor",
    .severity = Severity::Error,
    .summary = "Built-in Cross is given a tensor with no elements.",
    .reason = "The vendor's tiling function divides by zero before it reaches its branch for an "
              "empty tensor. Opwright shows the result of that branch.",
    .remedy = "Test for an empty tensor before you divide by its axis sizes, or do not launch the "
              "operator on one."};

} // namespace opwright::rules

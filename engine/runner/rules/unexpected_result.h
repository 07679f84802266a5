#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule unexpectedResult = {
    .name = "unexpected-result",
    .severity = Severity::Warning,
    .summary = "The result of a case differs from its `expect`.",
    .reason = "Either the operator has changed, or the case or the unit test that it came from is "
              "out of date.",
    .remedy = "Fix the operator, or write the new result into the case or the test.",
};

} // namespace opwright::rules

#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule unreadTest = {
    .name = "unread-test",
    .severity = Severity::Warning,
    .summary = "A unit test of the tiling function gives no case.",
    .reason = "Opwright runs the tests that fill a TilingContextPara, and records their cases. It "
              "cannot read a test that uses a chain of fakers, does not build without the SDK, or "
              "crashes first.",
    .remedy = "Describe the case with a TilingContextPara, or write it as a line of JSON for "
              "'opwright tile'.",
};

} // namespace opwright::rules

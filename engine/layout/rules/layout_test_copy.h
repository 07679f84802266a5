#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule layoutTestCopy = {
    .name = "layout-test-copy",
    .severity = Severity::Warning,
    .summary =
        "A unit test's copy of a struct has a field at another offset or size than the host's.",
    .reason = "The test passes the kernel different bytes than the host sends, so it proves "
              "nothing about the real operator. It is a note if only a type differs.",
    .remedy = "Make the copy match, or include the host's header in the test.",
};

} // namespace opwright::rules

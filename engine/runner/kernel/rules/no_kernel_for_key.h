#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule noKernelForKey = {
    .name = "no-kernel-for-key",
    .severity = Severity::Error,
    .summary = "The tiling function chooses a key that no branch or template of the kernel serves.",
    .reason = "The vendor's build makes a binary only for the keys that `TILING_KEY_IS` names or "
              "`ASCENDC_TPL_SEL` selects. The launch of any other fails.",
    .remedy =
        "Add the branch or the selection, or let the tiling function choose a key that exists.",
};

} // namespace opwright::rules

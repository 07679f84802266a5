#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule ignoredCells = {
    .name = "ignored-cells",
    .severity = Severity::Warning,
    .summary = "A column or a row of a table of cases is not used.",
    .reason = "The results are those of the cases without it, which may not be what was meant.",
    .remedy = "Give the column one of the names that the message lists, and put every case below "
              "the header, without a `#`.",
};

} // namespace opwright::rules

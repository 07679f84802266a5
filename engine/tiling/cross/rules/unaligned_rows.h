#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule unalignedRows = {
    .name = "unaligned-rows",
    .severity = Severity::Note,
    .summary = "A row that Cross copies does not end on a multiple of 32 bytes.",
    .reason = "The end of each row takes a separate, padded copy.",
    .remedy = "Pad the rows to a multiple of 32 bytes."};

} // namespace opwright::rules

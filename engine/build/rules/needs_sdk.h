#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule needsSdk = {
    .name = "needs-sdk",
    .severity = Severity::Error,
    .summary = "The operator uses a computation that only the vendor's code has.",
    .reason = "Opwright never guesses such a result. It is an error where the operator cannot be "
              "built, and a warning where only some cases or a neighbouring operator need it.",
    .remedy = "Name your checkout of opbase or asc-devkit with --library. Or put your own value in "
              "place of the call, under #ifdef OPWRIGHT_STANDIN.",
    .mayWarn = true,
};

} // namespace opwright::rules

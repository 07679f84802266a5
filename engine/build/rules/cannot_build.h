#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule cannotBuild = {
    .name = "cannot-build",
    .severity = Severity::Error,
    .summary = "This machine cannot build the operator.",
    .reason = "There is no C++ compiler, or the build cache cannot be written. The operator's code "
              "is not the cause.",
    .remedy =
        "Install g++, or name a compiler in CXX. Set OPWRIGHT_CACHE to a folder that has room.",
};

} // namespace opwright::rules

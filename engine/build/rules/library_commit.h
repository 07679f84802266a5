#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule libraryCommit = {
    .name = "library-commit",
    .severity = Severity::Warning,
    .summary = "A library is at a different commit than the operator's tree requires.",
    .reason = "The tree's own build would fetch that commit. A tiling key, such as that of a "
              "reduce operator, can differ between commits.",
    .remedy =
        "Check out the commit that cmake/third_party names, and name that folder with --library.",
};

} // namespace opwright::rules

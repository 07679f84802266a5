#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule libraryUsed = {
    .name = "library-used",
    .severity = Severity::Note,
    .summary = "Says which checkout of a vendor's library went into the build.",
    .reason =
        "The results of atvoss, matmul tiling and scratch-size queries are those of that checkout.",
    .remedy = "To use another, name it with --library or in .opwright.json.",
};

} // namespace opwright::rules

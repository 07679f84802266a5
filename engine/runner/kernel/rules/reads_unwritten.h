#pragma once

#include "core/rule.h"

namespace opwright::rules {

inline constexpr Rule readsUnwritten = {
    .name = "reads-unwritten",
    .severity = Severity::Error,
    .summary = "Bytes of the UB that nothing wrote reach an output.",
    .reason = "The UB holds what an earlier kernel left there, so the result changes from run to "
              "run. Padding that is computed and then dropped is normal.",
    .remedy = "Clear an accumulator with `Duplicate` before adding to it, and check that each "
              "count covers what is copied out.",
};

} // namespace opwright::rules

#pragma once

#include "core/diagnostic.h"
#include "tree/operators.h"
#include "tree/snapshot.h"

#include <span>

/// Every rule that needs no code to run. Any thread may call these; they write nothing.
namespace opwright::check {

/// The findings in one operator's files, sorted by place, without those that are turned off. Their
/// paths are absolute. Find the operator with `tree::operatorsAt` or `tree::operatorsOf`.
Diagnostics checkOperator(const tree::Operator& target, const tree::Snapshot& snapshot = {},
                          const Progress& progress = {});

/// The same for each of `targets`, on several threads.
std::vector<Diagnostics> checkOperators(std::span<const tree::Operator> targets,
                                        const tree::Snapshot& snapshot = {},
                                        const Progress& progress = {});

/// Keeps the first of the findings that have one place, rule and message.
void dropRepeats(Diagnostics& findings);

} // namespace opwright::check

#pragma once

#include "core/diagnostic.h"
#include "tree/snapshot.h"

namespace opwright::check {

/// `findings` without those that are turned off:
///
/// - a warning or note whose rule the project's settings disable;
/// - a finding on a line of C++ with the comment `opwright: ignore RULE, RULE`, or below a line
///   that has nothing but that comment.
///
/// The settings are those of each finding's file and those of `subject`, the file or folder that
/// was looked at. Settings that cannot be read add an error. Any thread may call this.
Diagnostics withoutTurnedOff(Diagnostics findings, const std::string& subject,
                             const tree::Snapshot& snapshot = {});

} // namespace opwright::check

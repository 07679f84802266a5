#pragma once

#include "runner/kernel/launch.h"

namespace opwright::runner {

/// Absent where the job's process died without a word.
using MaybeReport = std::optional<device::Report>;

/// Runs each job in a limited child process of its own. The result files of a job that finished
/// are written whole or not at all.
Result<std::vector<MaybeReport>>
runLaunches(const std::string& program, std::span<const Launch> launches, const Progress& progress);

} // namespace opwright::runner

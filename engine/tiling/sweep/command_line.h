#pragma once

#include "tiling/sweep/spec.h"

// Commands for a shell that repeat what the window shows.
namespace opwright::tiling {

/// The `opwright sweep` command that writes this sweep's data.
std::string sweepCommand(const Description& description, const SweepSpec& spec);
/// The command that tiles one case: `opwright cross` where that can, else a sweep of one case.
std::string caseCommand(const Description& description, const Request& request);

} // namespace opwright::tiling

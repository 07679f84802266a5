#pragma once

#include "runner/guess/example.h"

namespace opwright::runner {

/// Searches for an accepted case by changing one tensor or attribute at a time. A tiling function
/// makes its checks in order, so a change after which a new line refuses the case has passed one,
/// and is kept. Each of `starts` has one tensor for each port.
Result<std::optional<Example>> followRefusals(const Operator& target, const Definition& definition,
                                              std::vector<Request> starts,
                                              const Progress& progress);

} // namespace opwright::runner

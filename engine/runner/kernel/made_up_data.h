#pragma once

#include "runner/kernel/run.h"

// A case without files gives a kernel zeros. Where the kernel looks at its data, as at indices or
// divisors, those zeros must not be blamed on it.
namespace opwright::runner {

/// The most bytes of tensors for which a finding is tried again with other data.
inline constexpr std::int64_t maxRetriedBytes = std::int64_t{128} << 20U;

/// The same launch with values of other kinds. None where no finding of `report` can rest on
/// made-up data, or where the case is too large.
std::vector<Launch> retriesOf(const Launch& launch, const device::Report& report);
/// Drops the findings that some of the `retries` do not have. Those that could not be tried
/// again stay, with `afterData` set; no other has it afterwards.
device::Report settledBy(device::Report report, std::span<const MaybeReport> retries,
                         const Launch& launch);

} // namespace opwright::runner

#pragma once

#include "tiling/sweep/sweep.h"

// A kernel takes a thousand times as long as its tiling function, so a chart that must follow the
// controls runs it on a sample of its cases.
namespace opwright::tiling {

/// `sweep`, with the kernel's measures and hazards on at most `most` evenly spaced cases of each
/// line. They lie an odd number of steps apart, or all could be multiples of a block.
Result<Sweep> withKernelSample(Sweep sweep, std::int64_t most, const Progress& progress = {});

/// Whether the kernel ran on some of its cases, but not on all.
bool isSampled(const Sweep& sweep);
/// On how many cases of each line the kernel ran.
std::size_t kernelCases(const Sweep& sweep);
/// The case nearest to `index` on which the kernel ran, as it did on some.
std::size_t nearestSample(const Sweep& sweep, std::size_t index);

} // namespace opwright::tiling

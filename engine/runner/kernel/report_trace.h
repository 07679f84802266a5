#pragma once

#include "kernel/timeline.h"
#include "runner/kernel/findings.h"

// What a report of the kernel's program means to the rest of Opwright.
namespace opwright::runner {

/// All that is known before the kernel runs: its tensors, cores and UB.
kernel::Trace traceBefore(const Launch& launch);
kernel::Trace traceOf(const RunFacts& run);
kernel::Timeline timelineOf(const RunFacts& run);

} // namespace opwright::runner

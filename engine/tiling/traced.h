#pragma once

#include "kernel/trace.h"
#include "tiling/function.h"

// What a kernel's trace adds to a plan.
namespace opwright::tiling {

/// `ubBytes`, `ubUse`, `tiles` and `coverage`, for a function whose kernel must run to give them.
const std::vector<Measure>& tracedMeasures();
/// Renames the traced measure that has `key`, if any, to `kernel.KEY`: a tiling field keeps its
/// name.
void yieldKey(std::vector<Measure>& measures, std::string_view key);
/// One of `tracedMeasures`; empty where the trace does not tell it.
Value tracedValue(std::string_view key, const kernel::Trace& trace);
/// Whether any of its measures needs the kernel to run.
bool hasTracedMeasures(const Description& description);

/// `plan` with its traced measures, and with the trace's findings after its own hazards.
Plan withTrace(const Description& description, Plan plan, const kernel::Trace& trace);

/// For a plan with no hazards: what was checked. `trace` is null while the kernel runs.
Message cleanVerdict(const kernel::Trace* trace);

} // namespace opwright::tiling

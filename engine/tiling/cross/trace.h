#pragma once

#include "kernel/trace.h"
#include "tiling/cross/tiling.h"

namespace opwright::tiling::cross {

/// From formulas, so its size does not depend on the number of tiles. It has no findings, since
/// the plan has them all.
kernel::Trace traceOf(const Tiling& tiling);

} // namespace opwright::tiling::cross

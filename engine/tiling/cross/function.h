#pragma once

#include "tiling/cross/tiling.h"
#include "tiling/function.h"

namespace opwright::tiling::cross {

/// Cross behind the interface that sweeps and the explorer know.
const FunctionPtr& function();

/// On the default SoC.
Request requestFor(const Shape& shape, std::int64_t dim, Dtype dtype);
/// Refers to the shape inside `request`. Refuses one that has no input or no integer `dim`.
Result<Case> caseOf(const Request& request);
Result<Tiling> tilingOf(const Request& request);

Plan planOf(const Tiling& tiling);

} // namespace opwright::tiling::cross

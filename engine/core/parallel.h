#pragma once

#include "core/progress.h"

#include <cstddef>
#include <functional>

namespace opwright {

/// Calls `work` with every index below `count`, on as many threads as there are cores, as one
/// stage of `progress`. Once that is cancelled, the remaining indices are left out.
void forEachInParallel(std::size_t count, const Progress& progress,
                       const std::function<void(std::size_t)>& work);

} // namespace opwright

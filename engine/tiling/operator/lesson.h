#pragma once

#include "tiling/learn/lesson.h"

namespace opwright::tiling::user {

/// Finds the fault that is planted in the example `row_sum`. Its session's folder is relative to
/// the example project.
Lesson plantedFaultLesson();

} // namespace opwright::tiling::user

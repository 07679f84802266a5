#pragma once

#include "lessons/lesson.h"

namespace opwright::lessons {

/// Finds the fault that is planted in the example `row_sum`. Its session's folder is relative to
/// the example project.
Lesson plantedFaultLesson();

} // namespace opwright::lessons

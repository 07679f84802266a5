#pragma once

#include "tiling/learn/lesson.h"

// The lessons that are taught on the built-in Cross.
namespace opwright::tiling {

Lesson whyTileLesson();
Lesson ubBudgetLesson();
Lesson dtypesLesson();
Lesson tailsLesson();
Lesson balanceLesson();
Lesson modesLesson();
Lesson overflowLesson();

} // namespace opwright::tiling

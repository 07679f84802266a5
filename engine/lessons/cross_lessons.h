#pragma once

#include "lessons/lesson.h"

// The lessons that are taught on the built-in Cross.
namespace opwright::lessons {

Lesson whyTileLesson();
Lesson ubBudgetLesson();
Lesson dtypesLesson();
Lesson tailsLesson();
Lesson balanceLesson();
Lesson modesLesson();
Lesson overflowLesson();

} // namespace opwright::lessons

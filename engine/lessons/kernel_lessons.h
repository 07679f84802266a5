#pragma once

#include "lessons/lesson.h"

// The lessons in which the student edits an operator.
namespace opwright::lessons {

Lesson splitLesson();
Lesson lastTileLesson();
Lesson alignLesson();
Lesson budgetLesson();
Lesson doubleBufferLesson();
Lesson synchroniseLesson();

} // namespace opwright::lessons

#include "lessons/lesson.h"

#include "lessons/cross_lessons.h"
#include "lessons/kernel_lessons.h"
#include "lessons/planted_fault.h"

namespace opwright::lessons {

const std::vector<Lesson>& allLessons()
{
    static const std::vector<Lesson> all{
        whyTileLesson(),      ubBudgetLesson(),    dtypesLesson(),   tailsLesson(),
        balanceLesson(),      modesLesson(),       overflowLesson(), plantedFaultLesson(),
        splitLesson(),        lastTileLesson(),    alignLesson(),    budgetLesson(),
        doubleBufferLesson(), synchroniseLesson(),
    };
    return all;
}

} // namespace opwright::lessons

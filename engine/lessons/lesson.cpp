#include "lessons/lesson.h"

#include "lessons/cross_lessons.h"
#include "lessons/planted_fault.h"

namespace opwright::lessons {

const std::vector<Lesson>& allLessons()
{
    static const std::vector<Lesson> all{
        whyTileLesson(), ubBudgetLesson(), dtypesLesson(),   tailsLesson(),
        balanceLesson(), modesLesson(),    overflowLesson(), plantedFaultLesson(),
    };
    return all;
}

} // namespace opwright::lessons

#include "tiling/learn/lesson.h"

#include "tiling/learn/cross_lessons.h"
#include "tiling/operator/lesson.h"

namespace opwright::tiling {

const std::vector<Lesson>& lessons()
{
    static const std::vector<Lesson> all{
        whyTileLesson(), ubBudgetLesson(), dtypesLesson(),   tailsLesson(),
        balanceLesson(), modesLesson(),    overflowLesson(), user::plantedFaultLesson(),
    };
    return all;
}

} // namespace opwright::tiling

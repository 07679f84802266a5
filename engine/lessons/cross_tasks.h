#pragma once

#include "lessons/lesson.h"
#include "tiling/cross/tiling.h"

// What the lessons on Cross build their tasks from.
namespace opwright::lessons {

/// One line along `axis`, so that the explorer's slider moves what the task is about.
Session lessonSetup(const Request& request, const Axis& axis, std::string view,
                    std::vector<std::string> measures);

/// Sets back what the task lets the student change.
using Undo = std::function<void(Request&)>;
Undo undoing(const Request& start, Knob knob);

/// Has `judge` judge a case that differs from `start` in nothing but what `undo` sets back.
std::function<Verdict(const Request&, const Plan&)>
checkOf(const Request& start, const Undo& undo,
        const std::function<Verdict(const Request&, const cross::Tiling&)>& judge);

/// The tiling `step` further along `knob`; an empty one where there is none.
cross::Tiling neighbourOf(const Request& request, Knob knob, std::int64_t step);

} // namespace opwright::lessons

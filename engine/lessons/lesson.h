#pragma once

#include "tiling/sweep/session.h"

#include <functional>

namespace opwright::lessons {

using namespace tiling;

struct Exercise;

/// What a lesson makes of the case that the student has reached.
struct Verdict
{
    bool solved = false;
    /// Praise and the point of it, or which way to look.
    Message remark;
    /// Of an exercise: the case on which it went wrong.
    std::optional<Request> failed;
};

struct Lesson
{
    /// Stays the same in every language and release, since progress is stored under it.
    std::string id;
    Message title;
    /// Markdown.
    std::vector<Message> paragraphs;
    /// What to find by moving a control, or to change in the source.
    Message task;
    /// What the explorer shows when the lesson begins.
    Session setup;
    /// Is given the explorer's case and its plan, each time they change.
    std::function<Verdict(const Request&, const Plan&)> check;
    /// In place of `check`, for a lesson in which the student edits the operator of `setup`.
    std::shared_ptr<const Exercise> exercise;
};

/// In the order they are taught.
const std::vector<Lesson>& allLessons();

} // namespace opwright::lessons

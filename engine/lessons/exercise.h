#pragma once

#include "kernel/trace.h"
#include "runner/function.h"
#include "scaffold/templates.h"

#include <functional>

namespace opwright::lessons {

struct Verdict;

/// Text of one of an exercise's files, and what takes its place.
struct Change
{
    std::string file;
    std::string before;
    std::string after;
};

struct Hint
{
    /// Markdown.
    Message text;
    /// The last hints say just what to write.
    std::optional<Change> change;
};

/// An operator that computes y = x + x in float32, for the student to edit until it is right.
struct Exercise
{
    /// As the student first finds them.
    scaffold::Files files;
    /// The one to show first.
    std::string firstFile;
    std::vector<Hint> hints;
    /// The lengths of x on which it is tried.
    std::vector<std::int64_t> lengths;
    /// What a run with right results still lacks; empty if nothing. May be null.
    std::function<Message(std::int64_t length, const kernel::Trace&)> lack;
    Message praise;

    /// Of `firstFile`: where the part that the lesson is about begins.
    int firstLine() const;
};

/// `files` with the first `before` in its file replaced. Fails if there is none.
Result<scaffold::Files> withChange(scaffold::Files files, const Change& change);

/// The case for x of that length.
tiling::Request exerciseCase(std::int64_t length);

/// Runs the student's operator, with values, on each of the exercise's lengths.
Verdict judgeExercise(const Exercise& exercise, const runner::OperatorFunction& function,
                      const Progress& progress = {});

} // namespace opwright::lessons

#pragma once

#include "lessons/exercise.h"
#include "model/documents/document_set.h"

namespace opwright::model {

/// Writes those files of the exercise that `folder` lacks, and leaves the student's edits.
Result<> installExercise(const lessons::Exercise& exercise, const QString& folder);

/// Whether a file differs from how the exercise starts, on disk or unsaved.
bool isExerciseEdited(const lessons::Exercise& exercise, const QString& folder,
                      DocumentSet& documents);
/// Puts every file back and saves it. In a file that is open, undo brings the edits back.
Result<> resetExercise(const lessons::Exercise& exercise, const QString& folder,
                       DocumentSet& documents);

} // namespace opwright::model

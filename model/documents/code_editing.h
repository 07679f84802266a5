#pragma once

#include "model/documents/syntax.h"

#include <QTextCursor>

#include <optional>

// The edits that a code editor makes for one key. Each is one step to undo.
namespace opwright::model {

/// Starts a line that is indented like this one, and one step more after an opening bracket.
void breakLine(QTextCursor& cursor, const Syntax& syntax);
/// Types `}`, which at the start of a line goes below the line that opens it.
void closeBrace(QTextCursor& cursor, const Syntax& syntax);

/// Moves the selected lines one step to the right. Without a selection it fills to the next step.
void indent(QTextCursor& cursor);
void unindent(QTextCursor& cursor);

/// Makes comments of the selected lines or, where all of them are comments, code.
void toggleComment(QTextCursor& cursor, const Syntax& syntax);

/// The positions of the bracket beside `position` and of its partner. Brackets in comments and
/// strings do not count.
std::optional<std::pair<int, int>> bracketsAt(const QTextDocument& text, int position,
                                              const Syntax& syntax);

} // namespace opwright::model

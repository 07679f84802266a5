#pragma once

#include "cpp/cursor.h"

namespace opwright::cpp {

/// Moves past one statement of a function, and gives it: an `if` with its `else`, a block with its
/// braces, any other with its semicolon. A `case` label counts as one. It is empty only at the end.
Tokens nextStatement(Cursor& cursor);

} // namespace opwright::cpp

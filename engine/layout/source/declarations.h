#pragma once

#include "layout/source/symbols.h"

namespace opwright::layout {

/// What `tokens` declare outside functions. A struct's body is only noted: most structs
/// of the included files are never needed. What is not understood is skipped.
SymbolTable readDeclarations(Tokens tokens);

/// Reads the members of `record` into `body`, and its constants and types into `body.scope`.
/// A member that is not understood becomes a field without a name.
void readBody(const Symbol& record, Body& body, SymbolTable& table);

} // namespace opwright::layout

#pragma once

#include "cpp/cursor.h"
#include "layout/source/symbols.h"

namespace opwright::layout {

/// Moves past one `alignas(…)`, `__attribute__((…))` or `[[…]]`, if one is next.
bool readAttribute(cpp::Cursor& cursor, Attributes& attributes);
void readAttributes(cpp::Cursor& cursor, Attributes& attributes);

/// A word in capitals.
bool looksLikeMacro(const Token& name);

/// `const`, `static` and the like: words among a type's that do not change its size.
bool isSpecifier(const Token& token);

/// Reads up to the `,` or `;` that ends a declarator, or the `(` of a function. For the first of
/// a declaration the words before the name become its type; a later one keeps that of `shared`.
Declarator readDeclarator(cpp::Cursor& cursor, const Declarator* shared = nullptr);

/// A type alone, as in `sizeof(…)` or after `using X =`.
Declarator typeDeclarator(Tokens tokens);

/// Moves past the rest of a declaration or of a function's definition.
void skipDeclaration(cpp::Cursor& cursor);

} // namespace opwright::layout

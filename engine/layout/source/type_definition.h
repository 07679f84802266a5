#pragma once

#include "cpp/cursor.h"
#include "layout/source/symbols.h"

namespace opwright::layout {

/// The struct, class, union or enum that is defined at the cursor; else nothing, and no move.
/// A template's specialisation comes back `overloaded`.
std::optional<Symbol> readTypeDefinition(cpp::Cursor& cursor);

/// Moves past the `struct` of `struct X x;` and the like, if that is next.
bool skipTypeKeyword(cpp::Cursor& cursor);

/// Enters an enum's constants in a scope of its own and, unless it is an `enum class`, outside.
void addEnumerators(Symbol& enumeration, SymbolTable& table);
bool isScopedEnum(const Symbol& enumeration);

} // namespace opwright::layout

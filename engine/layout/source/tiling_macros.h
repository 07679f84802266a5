#pragma once

#include "cpp/cursor.h"
#include "layout/source/symbols.h"

namespace opwright::layout {

inline constexpr std::string_view beginMacro = "BEGIN_TILING_DATA_DEF";
inline constexpr std::string_view endMacro = "END_TILING_DATA_DEF";
inline constexpr std::string_view fieldMacro = "TILING_DATA_FIELD_DEF";
inline constexpr std::string_view arrayMacro = "TILING_DATA_FIELD_DEF_ARR";
inline constexpr std::string_view structMacro = "TILING_DATA_FIELD_DEF_STRUCT";

bool isFieldMacro(const Token& token);

/// The macros above and their companion, which must not expand where the SDK defines them.
std::vector<std::string> tilingMacroNames();

/// At `beginMacro`: moves past the struct's end. Its `declarator.name` is null where it has none.
Symbol readMacroStruct(cpp::Cursor& cursor);

/// The field that the macro at the cursor declares; nothing, and no move, if it is no field macro.
/// Its `name` is null where the arguments are wrong.
std::optional<Declarator> readMacroField(cpp::Cursor& cursor);

} // namespace opwright::layout

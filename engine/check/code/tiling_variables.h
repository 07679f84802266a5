#pragma once

#include "check/code/code_file.h"

namespace opwright::check {

/// The variables of `file` that hold the struct `type` or point to one: those declared so, and
/// those that `GET_TILING_DATA_WITH_STRUCT` makes.
std::vector<const Token*> variablesOfType(const CodeFile& file, std::string_view type);

/// The variables that `GET_TILING_DATA` makes, whose struct the file does not name.
std::vector<const Token*> defaultTilingVariables(const CodeFile& file);

} // namespace opwright::check

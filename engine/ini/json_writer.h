#pragma once

#include "ini/file.h"

namespace opwright::ini {

/// The vendor's JSON, byte for byte: Python's with sorted keys, an indent of 4 and no space after
/// a colon. `operators` are sorted by name.
std::string operatorsJson(std::span<const Operator* const> operators);

/// The line in the JSON of `op` alone that the setting on `iniLine` becomes. Both count from 1.
std::optional<int> jsonLineOf(const File& file, const Operator& op, int iniLine);

} // namespace opwright::ini

#pragma once

#include "ini/file.h"

namespace opwright::ini {

/// The vendor's JSON, byte for byte: Python's with sorted keys, an indent of 4 and no space after
/// a colon. `operators` are sorted by name.
std::string operatorsJson(std::span<const Operator* const> operators);

/// The line, from 1, on which `entry` stands in the JSON of `op` alone.
int jsonLineOf(const Operator& op, const Entry& entry);

} // namespace opwright::ini

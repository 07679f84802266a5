#pragma once

#include "core/result.h"
#include "ini/file.h"

namespace opwright::ini {

inline constexpr std::size_t maxLines = 4'000'000;
inline constexpr std::size_t maxOperators = 1'000'000;

/// Reads any bytes as far as they make sense; the rules say what is wrong with them. AICPU files
/// are read as Python's configparser reads them, the others as their author meant them. Fails
/// only past a limit.
Result<File> readIni(Source source, Dialect dialect, bool keepsKernelSource = false);

} // namespace opwright::ini

#pragma once

#include "core/result.h"
#include "ini/file.h"

namespace opwright::ini {

/// How much `[DEFAULT]` and `%(key)s` may add to a file. Both multiply text, so without a limit a
/// small file could fill the memory.
inline constexpr std::size_t maxGrowthBytes = std::size_t{256} << 20U;

/// Turns each operator's entries, as they were written, into sorted groups: notes repeated and
/// stray keys, adds `defaults`, and in an AICPU file expands `%`.
Result<> assembleOperators(File& file, std::vector<Entry> defaults);

} // namespace opwright::ini

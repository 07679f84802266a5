#pragma once

#include "ini/file.h"

namespace opwright::ini {

/// As in configparser.
inline constexpr int maxExpansionDepth = 10;

/// Replaces `%%` and `%(key)s` in one operator's values, and notes in `file` where that fails.
/// The work is taken off `budget`, in bytes; false means that it ran out.
bool expandValues(File& file, std::span<Entry> entries, std::size_t& budget);

} // namespace opwright::ini

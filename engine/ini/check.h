#pragma once

#include "core/diagnostic.h"
#include "ini/config.h"
#include "ini/file.h"

#include <unordered_map>

namespace opwright::ini {

/// For one file; past it, one more finding says so.
inline constexpr std::size_t maxFindingsPerRule = 10'000;

/// For each operator's name, as it stands in a header, the file that defined it last.
using Definitions = std::unordered_map<std::string_view, const File*>;

struct CheckOptions
{
    /// A conversion has no use for most notes. It reads past spaces and comments, so to it those
    /// are warnings even where the vendor's script fails on them.
    bool converting = false;
    /// What the files before this one define, where several make one conversion.
    const Definitions* earlier = nullptr;
};

/// Runs the rules of the file's dialect, less the warnings and notes that `config` turns off.
/// Sorted by place.
Diagnostics checkFile(const File& file, const Config& config, const CheckOptions& options = {});

} // namespace opwright::ini

#pragma once

#include "core/progress.h"
#include "core/result.h"

#include <string>
#include <vector>

namespace opwright::ini {

/// The ini files at or below `path` that differ from git's last commit, in the index or on disk.
Result<std::vector<std::string>> changedFiles(const std::string& path, const Progress& progress);

} // namespace opwright::ini

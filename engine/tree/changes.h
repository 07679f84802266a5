#pragma once

#include "core/progress.h"
#include "tree/snapshot.h"

#include <functional>

/// What git shows as changed. Paths begin with the `path` that was asked about.
namespace opwright::tree {

/// The files at or below `path` that are new, or differ from git's last commit in the index or on
/// disk; those of submodules too. A deleted file is among them.
Result<std::vector<std::string>> changedFiles(const std::string& path, const Progress& progress);

/// The files at or below `path` that the next commit adds, changes or deletes.
Result<std::vector<std::string>> stagedFiles(const std::string& path, const Progress& progress);

/// Lays over `snapshot` what will be committed of each file that differs on disk, in the whole
/// repository around `path`. `wanted` chooses the files by name.
Result<> overlayStaged(Snapshot& snapshot, const std::string& path,
                       const std::function<bool(std::string_view)>& wanted,
                       const Progress& progress);

} // namespace opwright::tree

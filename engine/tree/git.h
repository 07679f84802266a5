#pragma once

#include "core/process.h"

#include <set>
#include <span>

namespace opwright::tree {

/// What git prints when it is run in `options.folder`, also from within a hook.
Result<std::string> runGit(const std::vector<std::string>& question, const ProcessOptions& options);

/// The nearest folder at or above the absolute `path` that holds a `.git`; "" if there is none.
std::string repositoryOf(std::string_view path);

/// Those of `paths`, which are relative to `folder`, that git ignores and does not track. None
/// where git is not installed or does not answer.
std::set<std::string> ignoredByGit(const std::string& folder, std::span<const std::string> paths,
                                   const Progress& progress);

} // namespace opwright::tree

#pragma once

#include "core/progress.h"
#include "core/result.h"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace opwright {

struct Walk
{
    /// Paths that begin with the root as it was given, sorted by their bytes.
    std::vector<std::string> files;
    /// Folders that could not be listed, the root among them.
    std::vector<Error> errors;
    /// The folder of each of `errors`.
    std::vector<std::string> unreadable;
    /// The folders that hold a `.git`, and the links to folders.
    std::vector<std::string> repositories;
    std::vector<std::string> links;
};

/// The files below `root` whose name is `wanted`. Links are followed, but each folder is read
/// once, under its own name where it has one below the root. `.git` is left out, and so are the
/// folders below the root that `skipped` names.
Walk walkFolder(const std::string& root, const std::function<bool(std::string_view name)>& wanted,
                const Progress& progress = {},
                const std::function<bool(std::string_view name)>& skipped = {});

} // namespace opwright

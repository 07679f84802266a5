#pragma once

#include "core/progress.h"
#include "core/result.h"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

/// What is on disk: trees, operator folders, their files and their includes.
namespace opwright::tree {

/// A folder's files, without build products.
struct Tree
{
    std::string root;
    /// They begin with `root`, and are sorted by their bytes.
    std::vector<std::string> files;
    /// Folders that could not be listed, the root among them.
    std::vector<Error> errors;

    std::vector<std::string> filesNamed(const std::function<bool(std::string_view)>& wanted) const;
};

/// Build products are what lies in `build_out` or `CMakeFiles`, and what git ignores. Those are
/// kept where `root` is such a folder itself, since then the user has asked for them.
Tree walk(const std::string& root, const Progress& progress = {});

} // namespace opwright::tree

#pragma once

#include "core/progress.h"
#include "ini/fixes.h"

namespace opwright::ini {

struct TreeOptions
{
    /// Reads every file so, whatever its content.
    std::optional<Dialect> dialect;
    FixLevel fix = FixLevel::None;
    /// Only files that git shows as changed, staged or new.
    bool changedOnly = false;
    /// In place of the nearest configuration file.
    std::string configPath;
    /// Fills `TreeReport::operators`.
    bool listOperators = false;
    /// Only files that the next commit changes, as it will have them. Nothing is fixed then.
    bool stagedOnly = false;
};

struct OperatorPlace
{
    std::string name;
    std::string path;
    int line = 0;
};

struct TreeReport
{
    Diagnostics diagnostics;
    /// Files and folders that could not be checked, or not written back.
    std::vector<Error> failures;
    std::vector<OperatorPlace> operators;
    std::size_t checked = 0;
    /// Ini files of other kinds.
    std::size_t skipped = 0;
    std::size_t fixesApplied = 0;
    /// Those of the skipped files that were asked for by name.
    std::vector<std::string> skippedThoughNamed;
};

/// Checks files, and the `.ini` files below folders but for build products, each once. Fixes are
/// written back.
TreeReport checkPaths(const std::vector<std::string>& paths, const TreeOptions& options = {},
                      const Progress& progress = {});

/// Checks those of `files` that are op-info, as `snapshot` has them. It walks no folder and asks
/// git nothing. Fixes are written to disk, so ask for none where the snapshot has unsaved text.
TreeReport checkFiles(const std::vector<std::string>& files, const tree::Snapshot& snapshot,
                      const TreeOptions& options = {}, const Progress& progress = {});

} // namespace opwright::ini

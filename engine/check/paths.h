#pragma once

#include "core/diagnostic.h"
#include "core/progress.h"

namespace opwright::check {

struct PathOptions
{
    enum class Scope : std::uint8_t {
        All,
        Changed, ///< The operators with a file that git shows as changed, new or deleted.
        Staged,  ///< The operators that the next commit changes, as it will have them.
    };

    Scope scope = Scope::All;
    /// Writes the safe fixes to disk. Staged text is never fixed.
    bool fix = false;
};

struct Report
{
    Diagnostics diagnostics;
    /// Paths that could not be checked, and files that could not be written back.
    std::vector<Error> failures;
    std::size_t operators = 0;
    /// The op-info files, headers and sources that were checked although they are in no operator.
    std::size_t looseFiles = 0;
    std::size_t fixesApplied = 0;
};

/// Checks the operators that `paths` lie in or hold, each once.
Report checkPaths(const std::vector<std::string>& paths, const PathOptions& options = {},
                  const Progress& progress = {});

} // namespace opwright::check

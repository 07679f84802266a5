#pragma once

#include "build/sources.h"
#include "core/diagnostic.h"
#include "core/progress.h"

#include <map>

namespace opwright::build {

/// The machine is at fault, and not the operator's code.
inline constexpr std::string_view cannotBuildRule = "cannot-build";

struct Build
{
    /// In the cache; empty where `errors` say why there is none.
    std::string program;
    /// Every source and header of the user's that went into it, the tiling function's first.
    std::vector<std::string> files;
    std::vector<std::string> includeFolders;
    Diagnostics errors;
    /// By source: the part of the SDK that one operator of a folder with several needs.
    std::map<std::string, Diagnostic> leftOut;

    /// One for each source that is left out.
    Diagnostics warnings() const;
};

/// Compiles what the cache lacks, and links it with the harness. Runs none of the user's code.
/// Fails only where there is no compiler, or the cache cannot be written.
Result<Build> buildOperator(const Sources& sources, const Progress& progress);

} // namespace opwright::build

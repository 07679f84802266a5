#pragma once

#include "build/build_spec.h"
#include "core/diagnostic.h"
#include "core/progress.h"
#include "core/result.h"

#include <map>

namespace opwright::build {

struct Build
{
    /// In the cache; empty where `errors` say why there is none.
    std::string program;
    /// Every source and header of the user's that went into it, the first source first.
    std::vector<std::string> files;
    std::vector<std::string> includeFolders;
    std::vector<std::string> defines;
    Diagnostics errors;
    /// By source: the part of the SDK that one operator of a folder with several needs.
    std::map<std::string, Diagnostic> leftOut;
    /// Why the spec's extras are not in the program; empty where they are.
    Diagnostics extraErrors;
    /// One for each library that the operator uses.
    Diagnostics libraryRemarks;

    /// One for each source that is left out, and the `libraryRemarks`.
    Diagnostics warnings() const;
};

/// Compiles what the cache lacks, and links it with the stand-ins' runtime. Runs none of the user's
/// code. Fails only where there is no compiler, or the cache cannot be written.
Result<Build> buildProgram(const BuildSpec& spec, const Progress& progress);

} // namespace opwright::build

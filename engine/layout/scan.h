#pragma once

#include "layout/conflicts.h"
#include "layout/library.h"

namespace opwright::layout {

/// The tiling structs of some headers and trees.
struct Scan
{
    /// By file, then by place.
    std::vector<StructPtr> structs;
    std::vector<Conflict> conflicts;
    /// All of them, those of `conflicts` included.
    Diagnostics diagnostics;
    std::size_t headers = 0;
    /// The system refused a file or folder that was found on the way.
    bool partlyUnreadable = false;
};

/// Reads the tiling headers of `options.searchPaths`. It fails if a file that was named cannot be
/// read; one that was only found in a folder gives a diagnostic. With `only`, which may be
/// qualified or a template's instance, it keeps just the structs of that name, and fails if there
/// is none. Paths that lie in an operator and hold no such struct stand for that operator.
Result<Scan> scan(const ReadOptions& options, const std::string& only = {});

/// The struct `name` that the file at `path` defines or includes. Of a folder it is the
/// one outside its unit tests, if there is any; several must have the same layout. One that is
/// not there is looked for in the operator around `path`.
Result<StructPtr> findStruct(const std::string& path, const std::string& name,
                             const ReadOptions& options = {});
/// The same, but it fails for a struct that is incomplete.
Result<StructPtr> layOutStruct(const std::string& path, const std::string& name,
                               const ReadOptions& options = {});

} // namespace opwright::layout

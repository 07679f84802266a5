#pragma once

#include "layout/diagnose.h"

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
};

/// Reads the library's tiling headers. It fails if a file that was named cannot be read; one
/// that was only found in a folder gives a diagnostic. With `only`, the result keeps just the
/// structs of that name, which may be qualified or a template's instance.
Result<Scan> scan(const Library& library, const Progress& progress = {},
                  const std::string& only = {});

} // namespace opwright::layout

#pragma once

#include "core/diagnostic.h"
#include "core/process.h"

namespace opwright::tiling::user {

inline constexpr std::size_t maxCompileErrors = 20;

/// The errors of a failed run of g++, clang++ or their linker; never none. Those that come from
/// a part of the SDK that has no stand-in say so, as `needs-sdk`, and hide the rest. One inside
/// `toolkitFolder` is moved to the operator's line that led there.
Diagnostics compilerErrors(const ProcessOutcome& outcome, const std::string& toolkitFolder);

/// The files that a make rule, as `-MMD` writes it, depends on.
std::vector<std::string> prerequisitesIn(std::string_view rule);

/// Puts `finding` at a line of a file, from a byte column on. Line 0 is the whole file.
void placeAt(Diagnostic& finding, const std::string& path, int line, int column = 0);

} // namespace opwright::tiling::user

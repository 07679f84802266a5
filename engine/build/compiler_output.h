#pragma once

#include "build/build_spec.h"
#include "core/process.h"

#include <set>

namespace opwright::build {

inline constexpr std::size_t maxCompileErrors = 20;

/// The errors of a failed run of g++, clang++ or their linker; never none. Those that come from
/// a part of the SDK that neither a stand-in nor one of `libraries` supplies say so, as
/// `needs-sdk`, and hide the rest. One inside the `cache` folder is moved to the operator's line
/// that led there.
Diagnostics compilerErrors(const ProcessOutcome& outcome, const std::string& cache,
                           const std::vector<LibrarySpec>& libraries = {});

/// The names that a compiler found no declaration of.
std::set<std::string> undeclaredNamesIn(std::string_view output);

/// The symbols of "undefined reference to" in what a linker printed.
std::set<std::string> undefinedSymbolsIn(std::string_view output);

} // namespace opwright::build

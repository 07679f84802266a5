#pragma once

#include "build/build_spec.h"
#include "cpp/preprocessor.h"

namespace opwright::runner {

/// What to put before a kernel so that the high-level calls that it names come from the
/// asc-devkit checkout among `libraries`. Empty if it needs none, or there is no checkout.
std::string libraryPreamble(const cpp::Unit& kernel, std::span<const build::LibrarySpec> libraries);

/// The checkout that has what a compiler's error misses, unless it is among `libraries`; or empty.
std::string_view libraryFor(std::string_view error, std::span<const build::LibrarySpec> libraries);

} // namespace opwright::runner

#pragma once

#include "core/diagnostic.h"
#include "core/process.h"

namespace opwright::build {

inline constexpr std::size_t maxCompileErrors = 20;

/// The errors of a failed run of g++, clang++ or their linker; never none. Those that come from
/// a part of the SDK that has no stand-in say so, as `needs-sdk`, and hide the rest. One inside
/// `toolkitFolder` is moved to the operator's line that led there.
Diagnostics compilerErrors(const ProcessOutcome& outcome, const std::string& toolkitFolder);

} // namespace opwright::build

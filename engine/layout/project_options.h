#pragma once

#include "layout/library.h"

namespace opwright::layout {

/// `options`, and after their own what the project that `path` lies in supplies: the include
/// folders, macros and libraries of its `.opwright.json`, and the libraries that its build has
/// fetched. It fails for broken settings, and for a library that is none.
Result<ReadOptions> withProjectOptions(ReadOptions options, const std::string& path);

} // namespace opwright::layout

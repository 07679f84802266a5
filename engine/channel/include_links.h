#pragma once

#include "cpp/file_cache.h"

#include <span>
#include <string>

namespace opwright::channel {

/// Prepares `cache` so that preprocessing `kernel` sees the includes that the vendor's build
/// would. One that only the build's flattened tree has becomes a link to its place in the
/// checkout. One of the SDK becomes empty, since those headers name every API, used or not.
void linkIncludes(const Source& kernel, std::span<const std::string> includeFolders,
                  cpp::FileCache& cache);

/// Whether an include, as written, is one of the SDK's API headers.
bool isSdkHeader(std::string_view include);

} // namespace opwright::channel

#pragma once

#include "core/result.h"
#include "core/source_text.h"

#include <string>
#include <string_view>
#include <vector>

namespace opwright {

inline constexpr std::size_t maxFileBytes = std::size_t{64} << 20U;

/// Absolute and without `.` or `..`; links are left as they are.
std::string absolutePath(const std::string& path);
/// What follows the last slash.
std::string_view fileNameOf(std::string_view path);
/// What precedes it: "/" for a file in the root, and "" for the root or a bare name.
std::string_view folderOf(std::string_view path);
/// Absolute and with links followed, so that one file has one name; it need not exist.
std::string realPath(const std::string& path);
bool isFolder(const std::string& path);
bool isRegularFile(const std::string& path);
/// The paths of what lies directly in a folder, sorted; none if it cannot be listed.
std::vector<std::string> folderEntries(const std::string& folder);

/// A file's bytes. One larger than `limit` is refused before it is read.
Result<std::string> readFile(const std::string& path, std::size_t limit = maxFileBytes);
/// A text file under the path as given. UTF-16 is refused by name.
Result<Source> readSource(const std::string& path, std::size_t limit = maxFileBytes);

/// The system's words for an `errno` value.
std::string systemError(int number);

} // namespace opwright

#pragma once

#include "core/result.h"

#include <array>
#include <chrono>
#include <map>
#include <string>

namespace opwright::build {

/// A build that has not been used for this long is deleted.
inline constexpr std::chrono::days cacheLifetime{14};

/// Makes the folder for builds: `operators` in OPWRIGHT_CACHE, or else in the user's
/// `opwright` cache folder. Once a day, it also deletes what has outlived `cacheLifetime`.
Result<std::string> openCache();

/// Whether the cache holds `path`, which then counts as used.
bool useCached(const std::string& path);

/// A file name that no other thread or process uses.
std::string uniqueName();

/// The folder in `cache` for just `files`, which are text by relative path.
std::string textFolder(const std::map<std::string, std::string>& files, const std::string& cache);
/// Makes that folder, unless it is there.
Result<> writeTextFolder(const std::string& folder,
                         const std::map<std::string, std::string>& files);

/// Names a cache entry by everything that it was made from.
class Digest
{
public:
    Digest& add(std::string_view bytes);
    /// The size and time of a file, or that there is none. Cheaper than its bytes.
    Digest& addStamp(const std::string& path);
    std::string text() const;

private:
    std::array<std::uint64_t, 2> m_value{};
};

} // namespace opwright::build

#pragma once

#include "core/result.h"

#include <chrono>
#include <string>

namespace opwright::build {

/// A build that has not been used for this long is deleted.
inline constexpr std::chrono::days cacheLifetime{14};

/// Makes the folder for builds: `operators` in OPWRIGHT_CACHE, or else in the user's
/// `opwright` cache folder. Once a day, it also deletes what has outlived `cacheLifetime`.
Result<std::string> openCache();

/// Whether the cache holds `path`, which then counts as used.
bool useCached(const std::string& path);

/// Names a cache entry by everything that it was made from.
class Digest
{
public:
    Digest& add(std::string_view bytes);
    std::string text() const;

private:
    std::size_t m_value = 0;
};

} // namespace opwright::build

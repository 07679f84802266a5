#pragma once

#include <chrono>
#include <optional>
#include <set>
#include <string>

namespace opwright::build {

/// What one compilation read and looked for. While none of that changes, its object still serves,
/// and the preprocessor need not run to tell.
struct SourceRecord
{
    std::string object;
    /// The source, and every header that it led to.
    std::set<std::string> files;
    /// Each name may have been looked for in each folder, and beside each file.
    std::set<std::string> includeNames;
    std::set<std::string> folders;

    using Time = std::chrono::nanoseconds;
    /// By the clock that stamps files.
    static Time now();

    /// Stores it at `path`, unless one of the files has changed or appeared since `start`.
    bool storeIfUnchangedSince(Time start, const std::string& path) const;
    /// Nothing where there is none, or where a file has changed, gone or appeared.
    static std::optional<SourceRecord> load(const std::string& path);
};

} // namespace opwright::build

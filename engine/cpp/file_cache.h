#pragma once

#include "core/result.h"
#include "cpp/lexer.h"

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>

namespace opwright::cpp {

using SharedFile = std::shared_ptr<const LexedFile>;

/// Reads and lexes each included file once, and remembers which paths hold none. It never looks
/// at the disk again, so make a new one to see changes. Safe to share between threads.
class FileCache
{
public:
    /// Null where the absolute `path` is no regular file, and an error where it cannot be read.
    Result<SharedFile> open(const std::string& path);
    /// Lexes text that is already read or not yet saved, and serves it under its absolute path.
    SharedFile add(Source source);

private:
    std::optional<Result<SharedFile>> find(const std::string& path);
    Result<SharedFile> keep(const std::string& path, const Result<SharedFile>& file);

    std::mutex m_mutex;
    std::unordered_map<std::string, Result<SharedFile>> m_files;
};

} // namespace opwright::cpp

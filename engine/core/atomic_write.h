#pragma once

#include "core/result.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace opwright {

struct OutputFile
{
    std::string path;
    std::string_view bytes;
    /// Permission bits. Without them a replaced file keeps its own and a new one obeys umask.
    std::optional<unsigned> mode;
};

/// Replaces files so that none is ever half written, and none changes unless all could be
/// written in full. A link is followed, and a read-only file is refused.
///
/// A file keeps its owner, group, access control list and hard links. Where a new file cannot
/// have those, the old one is overwritten, once a full copy of the new content lies beside it.
Result<> writeFiles(std::span<const OutputFile> files);
Result<> writeFile(const std::string& path, std::string_view bytes);

/// Refuses an `output` that is one of `inputs`, under whatever name.
Result<> requireApart(const std::string& output, const std::vector<std::string>& inputs);

/// Makes a folder and those above it.
Result<> makeFolders(const std::string& path);

} // namespace opwright

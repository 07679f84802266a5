#pragma once

#include "core/files.h"
#include "cpp/file_cache.h"

#include <map>

namespace opwright::tree {

/// The files as the user sees them: unsaved text lies over what is on disk. A copy is cheap, and
/// may be read from any thread.
class Snapshot
{
public:
    /// `unsaved` stands for the file at its path, however that path is spelt.
    void overlay(Source unsaved);

    /// As `readSource`, and likewise under the path as given.
    Result<Source> read(const std::string& path, std::size_t limit = maxFileBytes) const;
    /// Has the scanner find the unsaved text when it follows includes.
    void seed(cpp::FileCache& cache) const;

private:
    /// By real path.
    std::map<std::string, Source> m_unsaved;
};

} // namespace opwright::tree

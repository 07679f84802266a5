#pragma once

#include "core/progress.h"
#include "core/result.h"
#include "layout/struct.h"

#include <memory>

namespace opwright::layout {

struct ReadOptions
{
    /// As after `-I`. Those of the SDK at ASCEND_HOME_PATH follow by themselves.
    std::vector<std::string> includeFolders;
    /// As after `-D`.
    std::vector<std::string> defines;
    /// Folders and files in which, as in `includeFolders`, a type that no include supplies is
    /// looked up.
    std::vector<std::string> searchPaths;
    Progress progress;
};

/// What one source file defines.
struct FileStructs
{
    Source source;
    std::vector<StructPtr> structs;
    /// Of preprocessing; `diagnose` adds those of the structs.
    Diagnostics diagnostics;
};

/// Reads structs from source files, and keeps what it has learnt of their includes and of the
/// headers around them. It does not see later changes on disk. Safe to share between threads.
class Library
{
public:
    explicit Library(ReadOptions options);
    ~Library();

    /// The headers below `searchPaths` that hold tiling structs, and the files among those paths.
    Result<std::vector<std::string>> tilingHeaders(Diagnostics& diagnostics) const;

    /// `source` may be text that is not saved; its path tells where its includes are.
    FileStructs read(const Source& source) const;
    Result<FileStructs> read(const std::string& path) const;

    /// A struct that `source` defines or includes, such as "Tiling", "ns::Tiling" or
    /// "Tiling<4>". It may be incomplete.
    Result<StructPtr> find(const Source& source, const std::string& name) const;

private:
    class State;
    std::unique_ptr<State> m_state;
};

/// `Library::find` for one struct of the file at `path`; an incomplete one is an error.
Result<StructPtr> layOutStruct(const std::string& path, const std::string& name,
                               const ReadOptions& options = {});

} // namespace opwright::layout

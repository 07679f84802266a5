#pragma once

#include "core/progress.h"
#include "core/result.h"
#include "layout/struct.h"
#include "tree/snapshot.h"
#include "tree/tree.h"

#include <memory>

namespace opwright::layout {

class SourceReader;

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
    /// As after `-U`: names that are known to be no macros.
    std::vector<std::string> undefines;
    /// Checkouts of the vendor's libraries, whose public headers supply the SDK's structs.
    std::vector<std::string> libraries;
    /// Unsaved text, which is read instead of its files.
    tree::Snapshot snapshot;
    /// A finished walk with an absolute root. The folders that it covers are not walked again.
    std::shared_ptr<const tree::Tree> tree;
    /// False keeps the search for a type that no include supplies to `searchPaths`.
    bool searchesAround = true;
};

/// What one source file defines.
struct FileStructs
{
    Source source;
    std::vector<StructPtr> structs;
    /// Of preprocessing; `addStructDiagnostics` adds those of the structs.
    Diagnostics diagnostics;
};

/// Reads structs from source files, and keeps what it has learnt of their includes and of the
/// headers around them. It does not see later changes on disk. Safe to share between threads.
class Library
{
public:
    explicit Library(const ReadOptions& options);
    ~Library();

    /// The headers below `searchPaths` that hold tiling structs, and the files among those paths.
    /// It fails if one of those files cannot be read.
    Result<tree::Tree> tilingHeaders() const;

    /// `source` may be text that is not saved; its path tells where its includes are.
    FileStructs read(const Source& source) const;
    Result<FileStructs> read(const std::string& path) const;

    /// A struct that `source` defines or includes, such as "Tiling", "ns::Tiling" or
    /// "Tiling<4>". It may be incomplete.
    Result<StructPtr> find(const Source& source, const std::string& name) const;

private:
    std::vector<std::string> m_searchPaths;
    std::unique_ptr<SourceReader> m_reader;
};

} // namespace opwright::layout

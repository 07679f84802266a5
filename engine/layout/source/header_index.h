#pragma once

#include "layout/library.h"
#include "tree/nearest.h"

#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace opwright::layout {

/// The headers of some folders, by their names and by the types that they seem to define.
/// Each list has absolute paths, sorted.
class HeaderIndex
{
public:
    using Paths = tree::SortedPaths;

    /// `roots` are folders and files.
    HeaderIndex(const std::vector<std::string>& roots, const ReadOptions& options);
    HeaderIndex(const HeaderIndex&) = delete;
    HeaderIndex& operator=(const HeaderIndex&) = delete;

    /// The files among the roots, and the headers that hold tiling structs or are named as if they
    /// did.
    Paths tilingHeaders() const { return m_tilingHeaders; }
    Paths definers(std::string_view type) const { return entry(m_byType, type); }
    Paths named(std::string_view fileName) const { return entry(m_byFileName, fileName); }
    /// Folders that could not be listed.
    const std::vector<Error>& errors() const { return m_errors; }

private:
    using Table = std::unordered_map<std::string, std::vector<std::string_view>>;
    static Paths entry(const Table& table, std::string_view key);

    std::vector<std::string> m_paths;
    std::vector<std::string_view> m_tilingHeaders;
    Table m_byType;
    Table m_byFileName;
    std::vector<Error> m_errors;
};

} // namespace opwright::layout

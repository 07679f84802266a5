#pragma once

#include "core/progress.h"
#include "core/result.h"

#include <string>
#include <unordered_map>
#include <vector>

namespace opwright::layout {

bool isHeaderName(std::string_view name);
/// It lies in a folder of unit tests, below `root`.
bool isTestPath(std::string_view path, std::string_view root = {});
/// How many leading folders two absolute paths share.
std::size_t sharedFolders(std::string_view first, std::string_view second);

/// Which headers seem to define which types, from a glance at their bytes: far cheaper than
/// lexing them, and wrong only in listing too many.
class HeaderIndex
{
public:
    struct Header
    {
        std::string path;
        /// It uses the macros, defines a `*TilingData` struct, or is named like a tiling header.
        bool holdsTiling = false;
    };

    /// `paths` are absolute.
    HeaderIndex(const std::vector<std::string>& paths, const Progress& progress);

    const std::vector<Header>& headers() const { return m_headers; }
    /// Those that may define the type `name`.
    std::vector<std::string> definers(std::string_view name) const;
    /// Those whose path ends with the folders and name of an `#include`.
    std::vector<std::string> endingWith(std::string_view include) const;

private:
    std::vector<Header> m_headers;
    std::unordered_multimap<std::string, std::size_t> m_byType;
    std::unordered_multimap<std::string, std::size_t> m_byFileName;
};

} // namespace opwright::layout

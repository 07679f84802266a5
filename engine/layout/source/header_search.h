#pragma once

#include "layout/source/header_index.h"

#include <functional>
#include <mutex>
#include <optional>

namespace opwright::layout {

/// Finds the headers around a file that may supply what its includes do not. The nearest comes
/// first, and a unit test's only after all others unless a test asks. Safe to share between
/// threads.
class HeaderSearch
{
public:
    /// Is given a few headers that are equally near, and says whether the search is over.
    using Visitor = std::function<bool(const std::vector<std::string>& paths)>;

    HeaderSearch(std::vector<std::string> searchPaths, std::vector<std::string> includeFolders,
                 Progress progress);

    /// The headers of the search paths.
    const HeaderIndex& given();
    /// The nearest header that an include could mean; "" if there is none, or several are as near.
    std::string locate(std::string_view include, const std::string& from);
    void visitDefiners(std::string_view type, const std::string& from, const Visitor& visit);

private:
    const HeaderIndex& included();

    std::vector<std::string> m_searchPaths;
    std::vector<std::string> m_includeFolders;
    Progress m_progress;
    std::once_flag m_givenOnce;
    std::once_flag m_includedOnce;
    std::optional<HeaderIndex> m_given;
    std::optional<HeaderIndex> m_included;
};

} // namespace opwright::layout

#pragma once

#include "layout/source/header_index.h"
#include "tree/includes.h"

#include <mutex>
#include <optional>

namespace opwright::layout {

/// Finds the headers around a file that may supply what its includes do not. Safe to share between
/// threads.
class HeaderSearch
{
public:
    explicit HeaderSearch(ReadOptions options)
        : m_options(std::move(options))
    {
    }

    /// The headers of the search paths.
    const HeaderIndex& given();
    /// The header that an include could mean; "" if there is none, or several are as near.
    std::string locate(std::string_view include, const std::string& from);
    void visitDefiners(std::string_view type, const std::string& from,
                       const tree::NearVisitor& visit);

private:
    /// Those of the include folders, the libraries and the operators that the paths lie in.
    const HeaderIndex& around();

    ReadOptions m_options;
    tree::IncludeSearch m_includes;
    std::once_flag m_givenOnce;
    std::once_flag m_aroundOnce;
    std::optional<HeaderIndex> m_given;
    std::optional<HeaderIndex> m_around;
};

/// The folders of the operators of which `paths` name only a part.
std::vector<std::string> operatorsAround(const std::vector<std::string>& paths);

} // namespace opwright::layout

#include "layout/source/header_search.h"

#include "core/files.h"
#include "cpp/target.h"
#include "tree/operators.h"

#include <algorithm>

namespace opwright::layout {

const HeaderIndex& HeaderSearch::given()
{
    std::call_once(m_givenOnce, [this] { m_given.emplace(m_options.searchPaths, m_options); });
    return *m_given;
}

const HeaderIndex& HeaderSearch::around()
{
    std::call_once(m_aroundOnce, [this] {
        std::vector<std::string> folders = m_options.includeFolders;
        for (const std::string& library : m_options.libraries)
            folders.insert(folders.end(), {library + "/include", library + "/pkg_inc"});
        std::ranges::copy(operatorsAround(m_options.searchPaths), std::back_inserter(folders));
        std::erase_if(folders, [this](const std::string& folder) {
            return !m_options.searchesAround || !isFolder(folder);
        });
        m_around.emplace(folders, m_options);
    });
    return *m_around;
}

std::string HeaderSearch::locate(std::string_view include, const std::string& from)
{
    if (cpp::providerOf(include) == cpp::Provider::System)
        return {};
    const std::string_view name = fileNameOf(include);
    return m_includes.findOrGuess(include, from, {given().named(name), around().named(name)});
}

void HeaderSearch::visitDefiners(std::string_view type, const std::string& from,
                                 const tree::NearVisitor& visit)
{
    tree::visitOutwards({given().definers(type), around().definers(type)}, {}, from, visit);
}

std::vector<std::string> operatorsAround(const std::vector<std::string>& paths)
{
    std::vector<std::string> folders;
    for (const std::string& path : paths) {
        std::optional<std::string> folder = tree::findOperatorFolder(path);
        if (folder && realPath(*folder) != realPath(path)
            && std::ranges::count(folders, *folder) == 0)
            folders.push_back(std::move(*folder));
    }
    return folders;
}

} // namespace opwright::layout

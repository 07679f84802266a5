#include "layout/source/header_search.h"

#include "core/files.h"
#include "core/operator_files.h"

#include <algorithm>
#include <set>

namespace opwright::layout {
namespace {

using Paths = HeaderIndex::Paths;

/// Of the headers that are equally near, this many are looked at.
constexpr std::size_t mostRivals = 8;

/// The folders that hold `path`, innermost first, each with its slash.
std::vector<std::string_view> foldersAbove(std::string_view path)
{
    std::vector<std::string_view> folders;
    for (std::size_t size = path.size(); size > 0; --size) {
        if (path[size - 1] == '/')
            folders.push_back(path.substr(0, size));
    }
    return folders;
}

Paths pathsBelow(std::string_view folder, Paths sorted)
{
    const auto first = std::ranges::lower_bound(sorted, folder);
    return {first, std::partition_point(first, sorted.end(), [&](std::string_view path) {
                return path.starts_with(folder);
            })};
}

/// The first few `wanted` paths that lie below `folder`, but not below its subfolder `inner`.
template <class Wanted>
std::vector<std::string> pathsBetween(std::string_view folder, std::string_view inner,
                                      std::initializer_list<Paths> lists, Wanted wanted)
{
    std::set<std::string_view> found;
    const auto take = [&](Paths paths) {
        std::size_t taken = 0;
        for (auto path = paths.begin(); path != paths.end() && taken < mostRivals; ++path) {
            if (wanted(*path)) {
                found.insert(*path);
                ++taken;
            }
        }
    };
    for (const Paths list : lists) {
        const Paths all = pathsBelow(folder, list);
        const Paths seen = inner.empty() ? all.first(0) : pathsBelow(inner, all);
        take({all.begin(), seen.begin()});
        take({seen.end(), all.end()});
    }
    std::vector<std::string> paths(found.begin(), found.end());
    paths.resize(std::min(paths.size(), mostRivals));
    return paths;
}

/// Goes outwards from the file `from`, through the paths of `lists` that end with `suffix`.
void visitOutwards(std::initializer_list<Paths> lists, std::string_view suffix,
                   const std::string& from, const HeaderSearch::Visitor& visit)
{
    for (const bool tests : {false, true}) {
        std::string_view inner;
        for (const std::string_view folder : foldersAbove(from)) {
            const std::vector<std::string> paths =
                pathsBetween(folder, inner, lists, [&](std::string_view path) {
                    return path.ends_with(suffix) && path != from
                        && isTestPath(path.substr(folder.size() - 1)) == tests;
                });
            if (!paths.empty() && visit(paths))
                return;
            inner = folder;
        }
    }
}

/// An include with folders in its name is often meant from the top of the tree.
std::string fromAFolderAbove(std::string_view include, const std::string& from)
{
    if (include.find('/') == std::string_view::npos)
        return {};
    for (const std::string_view folder : foldersAbove(from)) {
        std::string path = std::string(folder).append(include);
        if (folder != "/" && isRegularFile(path))
            return path;
    }
    return {};
}

} // namespace

HeaderSearch::HeaderSearch(std::vector<std::string> searchPaths,
                           std::vector<std::string> includeFolders, Progress progress)
    : m_searchPaths(std::move(searchPaths))
    , m_includeFolders(std::move(includeFolders))
    , m_progress(std::move(progress))
{
    std::erase_if(m_includeFolders, [](const std::string& folder) { return !isFolder(folder); });
}

const HeaderIndex& HeaderSearch::given()
{
    std::call_once(m_givenOnce, [this] { m_given.emplace(m_searchPaths, m_progress); });
    return *m_given;
}

const HeaderIndex& HeaderSearch::included()
{
    std::call_once(m_includedOnce, [this] { m_included.emplace(m_includeFolders, m_progress); });
    return *m_included;
}

std::string HeaderSearch::locate(std::string_view include, const std::string& from)
{
    std::string_view ending = include;
    while (ending.starts_with("../") || ending.starts_with("./"))
        ending.remove_prefix(ending.find('/') + 1);
    const std::string_view name = fileNameOf(include);
    std::vector<std::string> nearest;
    visitOutwards({given().named(name), included().named(name)}, '/' + std::string(ending), from,
                  [&](const std::vector<std::string>& paths) {
                      nearest = paths;
                      return true;
                  });
    if (nearest.empty())
        return fromAFolderAbove(include, from);
    return nearest.size() == 1 ? nearest.front() : std::string();
}

void HeaderSearch::visitDefiners(std::string_view type, const std::string& from,
                                 const Visitor& visit)
{
    visitOutwards({given().definers(type), included().definers(type)}, {}, from, visit);
}

} // namespace opwright::layout

#include "tree/nearest.h"

#include "tree/names.h"

#include <algorithm>
#include <set>

namespace opwright::tree {
namespace {

/// Of the headers that are equally near, this many are looked at.
constexpr std::size_t mostRivals = 8;

SortedPaths pathsBelow(std::string_view folder, SortedPaths sorted)
{
    const auto first = std::ranges::lower_bound(sorted, folder);
    return {first, std::partition_point(first, sorted.end(), [&](std::string_view path) {
                return path.starts_with(folder);
            })};
}

/// The first few `wanted` paths that lie below `folder`, but not below its subfolder `inner`.
template <class Wanted>
std::vector<std::string> pathsBetween(std::string_view folder, std::string_view inner,
                                      std::initializer_list<SortedPaths> lists, Wanted wanted)
{
    std::set<std::string_view> found;
    const auto take = [&](SortedPaths paths) {
        std::size_t taken = 0;
        for (auto path = paths.begin(); path != paths.end() && taken < mostRivals; ++path) {
            if (wanted(*path)) {
                found.insert(*path);
                ++taken;
            }
        }
    };
    for (const SortedPaths list : lists) {
        const SortedPaths all = pathsBelow(folder, list);
        const SortedPaths seen = inner.empty() ? all.first(0) : pathsBelow(inner, all);
        take({all.begin(), seen.begin()});
        take({seen.end(), all.end()});
    }
    std::vector<std::string> paths(found.begin(), found.end());
    paths.resize(std::min(paths.size(), mostRivals));
    return paths;
}

} // namespace

std::vector<std::string_view> foldersAbove(std::string_view path)
{
    std::vector<std::string_view> folders;
    for (std::size_t size = path.size(); size > 0; --size) {
        if (path[size - 1] == '/')
            folders.push_back(path.substr(0, size));
    }
    return folders;
}

void visitOutwards(std::initializer_list<SortedPaths> lists, std::string_view suffix,
                   const std::string& from, const NearVisitor& visit)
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

} // namespace opwright::tree

#include "tree/tree.h"

#include "core/files.h"
#include "core/walk.h"
#include "tree/git.h"

#include <algorithm>
#include <map>

namespace opwright::tree {
namespace {

using PathSet = std::set<std::string, std::less<>>;

bool holdsBuildProducts(std::string_view folderName)
{
    return folderName == "build_out" || folderName == "CMakeFiles" || folderName == "__pycache__";
}

/// The nearest of `folders` at or above `path`; "" if there is none.
std::string_view nearestOf(const PathSet& folders, std::string_view path)
{
    while (!path.empty() && !folders.contains(path))
        path = folderOf(path);
    return path;
}

/// The files and folders of a walk that git ignores. Each repository is asked about its own.
PathSet ignoredIn(const Walk& found, const std::string& root, const Progress& progress)
{
    PathSet boundaries(found.repositories.begin(), found.repositories.end());
    if (!repositoryOf(realPath(root)).empty())
        boundaries.insert(root);
    const PathSet repositories = boundaries;
    // Git does not look beyond a link.
    boundaries.insert(found.links.begin(), found.links.end());

    std::map<std::string_view, std::vector<std::string>> questions;
    for (const auto* paths : {&found.files, &found.links, &found.repositories, &found.unreadable}) {
        for (const std::string& path : *paths) {
            const std::string_view owner = nearestOf(boundaries, folderOf(path));
            if (path != root && repositories.contains(owner))
                questions[owner].push_back(path.substr(owner.size() + 1));
        }
    }
    PathSet ignored;
    for (const auto& [owner, paths] : questions) {
        for (const std::string& path : ignoredByGit(std::string(owner), paths, progress))
            ignored.insert(formatted("{}/{}", owner, path));
    }
    return ignored;
}

} // namespace

std::vector<std::string> Tree::filesNamed(const std::function<bool(std::string_view)>& wanted) const
{
    std::vector<std::string> chosen;
    std::ranges::copy_if(files, std::back_inserter(chosen),
                         [&](const std::string& path) { return wanted(fileNameOf(path)); });
    return chosen;
}

Tree walk(const std::string& root, const Progress& progress)
{
    Tree tree{.root = root.substr(0, std::max<std::size_t>(root.find_last_not_of('/') + 1, 1))};
    Walk found =
        walkFolder(tree.root, [](std::string_view) { return true; }, progress, holdsBuildProducts);
    PathSet ignored = ignoredIn(found, tree.root, progress);
    const auto isIgnored = [&](const std::string& path) {
        return !ignored.empty() && !nearestOf(ignored, path).empty();
    };
    if (!found.files.empty() && std::ranges::all_of(found.files, isIgnored))
        ignored.clear();

    tree.files = std::move(found.files);
    std::erase_if(tree.files, isIgnored);
    for (std::size_t index = 0; index < found.errors.size(); ++index) {
        if (!isIgnored(found.unreadable[index]))
            tree.errors.push_back(found.errors[index]);
    }
    return tree;
}

} // namespace opwright::tree

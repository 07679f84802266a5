#include "tree/includes.h"

#include "core/files.h"
#include "core/text.h"
#include "tree/names.h"
#include "tree/operators.h"
#include "tree/surroundings.h"

#include <unistd.h>

#include <algorithm>

namespace opwright::tree {
namespace {

namespace fs = std::filesystem;

std::string firstFile(std::initializer_list<fs::path> candidates)
{
    for (const fs::path& candidate : candidates) {
        if (isRegularFile(candidate))
            return candidate.lexically_normal();
    }
    return {};
}

/// `other/x.h` as a checkout has it: `other/op_kernel/x.h`.
fs::path withKernelFolder(const fs::path& include)
{
    fs::path result;
    for (const fs::path& part : include)
        result /= result.empty() ? part / kernelFolderName : part;
    return result;
}

std::string findFlattened(const fs::path& folder, const fs::path& include)
{
    const fs::path common = folder / "common";
    const fs::path inOperator = withKernelFolder(include);
    return firstFile({folder / inOperator, common / inOperator, common / include,
                      common / kernelFolderName / include, common / "inc" / include,
                      include.has_parent_path() ? folder / include : fs::path()});
}

/// The first answer of `look` for any of `folders`.
template <class Folders, class Look>
std::string firstIn(const Folders& folders, Look look)
{
    for (const auto& folder : folders) {
        if (std::string found = look(fs::path(folder)); !found.empty())
            return found;
    }
    return {};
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

std::string IncludeSearch::find(std::string_view include, const std::string& from)
{
    const Reach& reach = reachOf(std::string(folderOf(absolutePath(from))));
    const auto asWritten = [&](const Path& folder) { return firstFile({folder / include}); };
    Path inside;
    for (const Path& part : Path(include).lexically_normal()) {
        if (part != "..")
            inside /= part;
    }

    std::string found = firstIn(reach.ownFolders, asWritten);
    if (found.empty())
        found = firstIn(reach.ancestors,
                        [&](const Path& folder) { return findFlattened(folder, inside); });
    // The nearest ancestor is the kernel's own group; the children of the others are groups.
    for (std::size_t level = 1;
         found.empty() && include.starts_with("../") && level < reach.ancestors.size(); ++level) {
        found = firstIn(entriesOf(reach.ancestors[level]), [&](const Path& group) {
            return firstFile({group / withKernelFolder(inside)});
        });
    }
    return found.empty() ? firstIn(reach.includeFolders, asWritten) : found;
}

std::string IncludeSearch::findOrGuess(std::string_view include, const std::string& from,
                                       std::initializer_list<SortedPaths> namesakes)
{
    if (std::string found = find(include, from); !found.empty())
        return found;
    std::string_view ending = include;
    while (ending.starts_with("../") || ending.starts_with("./"))
        ending.remove_prefix(ending.find('/') + 1);
    std::vector<std::string> nearest;
    visitOutwards(namesakes, '/' + std::string(ending), from,
                  [&](const std::vector<std::string>& paths) {
                      nearest = paths;
                      return true;
                  });
    if (nearest.empty())
        return fromAFolderAbove(include, from);
    return nearest.size() == 1 ? nearest.front() : std::string();
}

const IncludeSearch::Reach& IncludeSearch::reachOf(const std::string& folder)
{
    const std::scoped_lock lock(m_mutex);
    const auto [entry, isNew] = m_reaches.try_emplace(folder, Reach{.ownFolders = {folder}});
    Reach& reach = entry->second;
    const std::optional<std::string> owner = isNew ? findOperatorFolder(folder) : std::nullopt;
    if (!owner)
        return reach;

    while (reach.ownFolders.back() != *owner && reach.ownFolders.back().parent_path() != *owner)
        reach.ownFolders.push_back(reach.ownFolders.back().parent_path());
    if (!m_includeFolders.contains(*owner))
        m_includeFolders[*owner] = includeFoldersOf(*owner);
    reach.includeFolders = m_includeFolders[*owner];
    if (reach.ownFolders.back().filename() != kernelFolderName)
        return reach;

    // A tree holds <group>/<operator> or experimental/<group>/<operator>.
    constexpr std::size_t maxAncestors = 3;
    for (Path level = *owner; reach.ancestors.size() < maxAncestors
         && ::access((level / ".git").c_str(), F_OK) != 0
         && level.parent_path().has_relative_path();) {
        level = level.parent_path();
        reach.ancestors.push_back(level);
    }
    return reach;
}

const std::vector<std::string>& IncludeSearch::entriesOf(const Path& folder)
{
    const std::scoped_lock lock(m_mutex);
    const auto [entry, isNew] = m_entries.try_emplace(folder);
    if (isNew)
        entry->second = folderEntries(folder);
    return entry->second;
}

} // namespace opwright::tree

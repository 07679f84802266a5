#include "tree/include_folders.h"

#include "core/files.h"
#include "core/text.h"
#include "tree/names.h"

#include <unistd.h>

#include <algorithm>
#include <filesystem>

namespace opwright::tree {
namespace {

namespace fs = std::filesystem;
using Paths = std::vector<fs::path>;

/// The tree around an operator.
struct Surroundings
{
    /// The operator's folder and those above it, up to the highest that has shared headers.
    Paths levels;
    Paths sharedHeaders;
};

Surroundings surroundingsOf(const fs::path& folder)
{
    Surroundings around{.levels = {folder}};
    Paths above;
    for (fs::path level = folder; level.has_relative_path(); level = level.parent_path()) {
        above.push_back(level);
        for (const char* name : {"common/inc", "common/include", "utils/inc"}) {
            if (isFolder(level / name)) {
                around.sharedHeaders.push_back(level / name);
                around.levels = above;
            }
        }
        if (!around.sharedHeaders.empty() && ::access((level / ".git").c_str(), F_OK) == 0)
            break;
    }
    return around;
}

/// The names that follow `DEPENDENCIES` in the operator's CMake text.
std::vector<std::string> dependencyNamesOf(const fs::path& folder)
{
    std::vector<std::string> names;
    for (const fs::path& place : {folder, folder / hostFolderName}) {
        const std::string text = readFile(place / "CMakeLists.txt").value_or("");
        bool listing = false;
        for (const std::string_view line : split(text, '\n')) {
            for (const std::string_view word :
                 wordsOf(line.substr(0, line.find('#')), " \t\r\";(")) {
                const std::string_view name = word.substr(0, word.find(')'));
                listing = listing && lowered(name) == name;
                if (listing && !name.empty())
                    names.emplace_back(name);
                listing = (listing && name == word) || word == "DEPENDENCIES";
            }
        }
    }
    return names;
}

/// The operators that `DEPENDENCIES` leads to, directly or not. They may lie in any group.
Paths dependenciesOf(const Surroundings& around)
{
    const fs::path& own = around.levels.front();
    Paths found{own};
    Paths groups{own.parent_path()};
    for (std::size_t next = 0; next < found.size(); ++next) {
        for (const std::string& name : dependencyNamesOf(found[next])) {
            for (std::size_t level = 2; groups.size() == 1 && level < around.levels.size(); ++level)
                std::ranges::copy(folderEntries(around.levels[level]), std::back_inserter(groups));
            const auto group = std::ranges::find_if(groups, [&](const fs::path& each) {
                return isFolder(each / name / hostFolderName);
            });
            if (group != groups.end() && std::ranges::count(found, *group / name) == 0)
                found.push_back(*group / name);
        }
    }
    found.erase(found.begin());
    return found;
}

/// The `op_host` folders of other operators that this one may use.
Paths neighbourHostFolders(const Surroundings& around)
{
    Paths folders = dependenciesOf(around);
    // A group of operators may share code through a neighbour such as `foreach_utils`.
    if (around.levels.size() > 1) {
        std::ranges::copy_if(folderEntries(around.levels[1]), std::back_inserter(folders),
                             [](const std::string& path) {
                                 return containsAny(fileNameOf(path), {"utils", "common"});
                             });
    }
    for (fs::path& folder : folders)
        folder /= hostFolderName;
    return folders;
}

std::vector<std::string> existingOnce(const Paths& folders)
{
    std::vector<std::string> result;
    for (const fs::path& candidate : folders) {
        if (std::ranges::count(result, candidate.native()) == 0 && isFolder(candidate))
            result.push_back(candidate);
    }
    return result;
}

} // namespace

std::vector<std::string> includeFoldersOf(const std::string& folder)
{
    const Surroundings around = surroundingsOf(folder);
    Paths folders{fs::path(folder) / hostFolderName};
    std::ranges::copy(around.levels, std::back_inserter(folders));
    for (const fs::path& shared : around.sharedHeaders)
        folders.insert(folders.end(), {shared, shared / hostFolderName});
    std::ranges::copy(neighbourHostFolders(around), std::back_inserter(folders));
    folders.push_back(fs::path(folder) / kernelFolderName);
    return existingOnce(folders);
}

std::vector<std::string> sharedSourceFoldersOf(const std::string& folder)
{
    const Surroundings around = surroundingsOf(folder);
    Paths folders = neighbourHostFolders(around);
    for (const fs::path& shared : around.sharedHeaders)
        folders.insert(folders.end(), {shared.parent_path() / "src", shared});
    return existingOnce(folders);
}

} // namespace opwright::tree

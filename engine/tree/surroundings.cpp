#include "tree/surroundings.h"

#include "core/files.h"
#include "core/text.h"
#include "tree/compile_commands.h"
#include "tree/names.h"

#include <unistd.h>

#include <algorithm>

namespace opwright::tree {
namespace {

namespace fs = std::filesystem;
using Paths = std::vector<fs::path>;

/// The way from an operator to the top of its tree.
struct Ascent
{
    /// The operator's folder first.
    Paths levels;
    Paths sharedHeaders;
};

Ascent ascentFrom(const fs::path& folder)
{
    Ascent ascent{.levels = {folder}};
    Paths above;
    for (fs::path level = folder; level.has_relative_path(); level = level.parent_path()) {
        above.push_back(level);
        for (const char* name : {"common/inc", "common/include", "utils/inc"}) {
            if (isFolder(level / name)) {
                ascent.sharedHeaders.push_back(level / name);
                ascent.levels = above;
            }
        }
        if (!ascent.sharedHeaders.empty() && ::access((level / ".git").c_str(), F_OK) == 0)
            break;
    }
    return ascent;
}

void readOwnCmake(CmakeText& text, const fs::path& folder)
{
    for (const fs::path& place : {folder, folder / hostFolderName})
        text.read(place / "CMakeLists.txt", place, true);
}

/// The operators that `DEPENDENCIES` leads to, directly or not. They may lie in any group.
Paths dependenciesOf(const Ascent& ascent)
{
    const fs::path& own = ascent.levels.front();
    Paths found{own};
    Paths groups{own.parent_path()};
    for (std::size_t next = 0; next < found.size(); ++next) {
        CmakeText text(ascent.levels.back());
        readOwnCmake(text, found[next]);
        for (const std::string& name : text.dependencies()) {
            const auto holdsIt = [&](const fs::path& group) {
                return isFolder(group / name / hostFolderName);
            };
            if (groups.size() == 1 && !holdsIt(groups[0])) {
                for (std::size_t level = 2; level < ascent.levels.size(); ++level)
                    std::ranges::copy(folderEntries(ascent.levels[level]),
                                      std::back_inserter(groups));
            }
            const auto group = std::ranges::find_if(groups, holdsIt);
            if (group != groups.end() && std::ranges::count(found, *group / name) == 0)
                found.push_back(*group / name);
        }
    }
    found.erase(found.begin());
    return found;
}

/// The `op_host` folders of other operators that this one may use.
Paths neighbourHostFolders(const Ascent& ascent)
{
    Paths folders = dependenciesOf(ascent);
    // A group of operators may share code through a neighbour such as `foreach_utils`.
    if (ascent.levels.size() > 1) {
        std::ranges::copy_if(folderEntries(ascent.levels[1]), std::back_inserter(folders),
                             [](const std::string& path) {
                                 return containsAny(fileNameOf(path), {"utils", "common"});
                             });
    }
    for (fs::path& folder : folders)
        folder /= hostFolderName;
    return folders;
}

/// A build that was configured knows best. Failing one, the CMake text says what it can.
CompileSettings buildSettingsOf(const Ascent& ascent)
{
    const fs::path& own = ascent.levels.front();
    const fs::path& top = ascent.levels.back();
    for (const fs::path& place : {top, top / "build", top / "build_out"}) {
        if (auto settings = settingsInCompileCommands(place / "compile_commands.json", own))
            return *settings;
    }
    CmakeText text(top);
    if (top != own) {
        text.read(top / "CMakeLists.txt", top, false);
        for (const std::string& file : folderEntries(top / "cmake")) {
            if (file.ends_with(".cmake"))
                text.read(file, top, false);
        }
        for (const fs::path& shared : ascent.sharedHeaders)
            text.read(shared.parent_path() / "CMakeLists.txt", shared.parent_path(), false);
    }
    readOwnCmake(text, own);
    return text.settings();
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

Paths plainIncludeFolders(const Ascent& ascent, const Paths& neighbours)
{
    const fs::path& own = ascent.levels.front();
    Paths folders{own / hostFolderName};
    std::ranges::copy(ascent.levels, std::back_inserter(folders));
    for (const fs::path& shared : ascent.sharedHeaders)
        folders.insert(folders.end(), {shared, shared / hostFolderName});
    std::ranges::copy(neighbours, std::back_inserter(folders));
    folders.push_back(own / kernelFolderName);
    return folders;
}

} // namespace

Surroundings surroundingsOf(const std::string& folder)
{
    const Ascent ascent = ascentFrom(folder);
    const std::string top = ascent.levels.back();
    const CompileSettings settings = buildSettingsOf(ascent);
    Paths sources = neighbourHostFolders(ascent);
    Paths includes = plainIncludeFolders(ascent, sources);
    // The stand-ins take the place of the SDK, and of the libraries that the build fetches.
    std::ranges::copy_if(
        settings.includeFolders, std::back_inserter(includes), [&](const std::string& path) {
            return path.starts_with(top + '/')
                && !containsAny(path.substr(top.size()), {"/opbase", "/asc-devkit", "/stub"});
        });
    includes.emplace_back(top + "/third_party/json/include");
    for (const fs::path& shared : ascent.sharedHeaders)
        sources.insert(sources.end(), {shared.parent_path() / "src", shared});
    Paths inner;
    for (const fs::path& shared : ascent.sharedHeaders)
        std::ranges::copy(folderEntries(shared), std::back_inserter(inner));
    return {top, existingOnce(includes), existingOnce(sources), settings.defines,
            existingOnce(inner)};
}

std::vector<std::string> neighboursOf(const std::string& folder)
{
    std::vector<std::string> folders;
    for (const std::string& host : existingOnce(neighbourHostFolders(ascentFrom(folder)))) {
        if (folderOf(host) != folder)
            folders.emplace_back(folderOf(host));
    }
    return folders;
}

std::vector<std::string> includeFoldersOf(const std::string& folder)
{
    const Ascent ascent = ascentFrom(folder);
    return existingOnce(plainIncludeFolders(ascent, neighbourHostFolders(ascent)));
}

} // namespace opwright::tree

#include "build/sources.h"

#include "core/files.h"
#include "core/operator_files.h"
#include "core/text.h"
#include "core/walk.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <set>

namespace opwright::build {
namespace {

namespace fs = std::filesystem;

/// A word in a source's path that ties it to some chips, and the families that it stands for.
struct ChipMark
{
    std::string_view word;
    std::array<std::string_view, 2> families;
};

constexpr std::array<ChipMark, 8> chipMarks{{
    {"arch22", {"ascend910b", "ascend910_93"}},
    {"arch32", {"ascend910b", "ascend910_93"}},
    {"ascend910b", {"ascend910b", "ascend910_93"}},
    {"arch35", {"ascend950", "ascend910_95"}},
    {"ascend950", {"ascend950", "ascend910_95"}},
    {"arch20", {"ascend310p"}},
    {"ascend310p", {"ascend310p"}},
    {"arch38", {"mc62"}},
}};

struct HostFile
{
    std::string path;
    /// Null where it serves every chip.
    const ChipMark* mark = nullptr;
    bool registersTiling = false;
    bool definesOperator = false;
    bool onlyInfers = false;
};

bool isHostSourceName(std::string_view name)
{
    return !name.starts_with('.') && !name.starts_with("aclnn_")
        && endsWithAny(name, {".cpp", ".cc"});
}

Result<std::vector<std::string>> sourcesIn(const fs::path& host)
{
    if (host.filename() == hostFolderName) {
        const Walk walk = walkFolder(host, isHostSourceName);
        if (!walk.errors.empty())
            return Failure(walk.errors.front());
        return walk.files;
    }
    // Loose sources. Below such a folder may lie a whole tree of other operators.
    std::vector<std::string> files = folderEntries(host);
    std::erase_if(files,
                  [](const std::string& path) { return !isHostSourceName(fileNameOf(path)); });
    return files;
}

Result<std::vector<HostFile>> readHostFiles(const fs::path& host)
{
    const Result<std::vector<std::string>> paths = sourcesIn(host);
    if (!paths)
        return Failure(paths.error());
    if (paths->size() > maxSourceFiles)
        return inputError(Message::tr("{} holds more than {} sources, too many for one operator",
                                      host.string(), maxSourceFiles));
    std::vector<HostFile> files;
    for (const std::string& path : *paths) {
        const std::string inner = lowered(path.substr(host.native().size()));
        if (containsAny(inner, {"/op_api/"}) || isTestPath(inner))
            continue;
        const Result<Source> source = readSource(path);
        if (!source)
            return Failure(source.error());
        const std::string_view text = (*source)->bytes();
        const auto* mark = std::ranges::find_if(
            chipMarks, [&](const ChipMark& each) { return containsAny(inner, {each.word}); });
        const bool registers = registersTilingFunction(text);
        const bool infers = containsAny(text, {"InferShape", "InferDataType", "INFERSHAPE"})
            && !containsAny(text, {"OP_ADD", "TilingContext"});
        files.push_back({.path = path,
                         .mark = mark != chipMarks.end() ? mark : nullptr,
                         .registersTiling = registers,
                         .definesOperator = containsAny(text, {"OP_ADD"}),
                         .onlyInfers = infers && !registers});
    }
    std::ranges::stable_partition(files, &HostFile::registersTiling);
    return files;
}

/// The family's own mark, unless only the code for another has a tiling function.
const ChipMark* chooseMark(const std::vector<HostFile>& files, std::string_view family)
{
    const ChipMark* own = nullptr;
    for (const HostFile& file : files) {
        if (file.mark != nullptr && std::ranges::count(file.mark->families, family) > 0)
            own = file.mark;
    }
    const ChipMark* other = nullptr;
    for (const HostFile& file : files) {
        if (file.registersTiling && (file.mark == nullptr || file.mark == own))
            return own;
        if (file.registersTiling && other == nullptr)
            other = file.mark;
    }
    return other;
}

/// A group of operators may share code through a neighbour such as `foreach_utils`.
std::set<fs::path> sharedHostFolders(const fs::path& group)
{
    std::set<fs::path> folders;
    for (const std::string& path : folderEntries(group)) {
        if (containsAny(fileNameOf(path), {"utils", "common"}))
            folders.insert(fs::path(path) / hostFolderName);
    }
    return folders;
}

/// The operator's own folders and, in a tree with `common/inc`, those that its build would add.
std::vector<std::string> includeFoldersFor(const fs::path& folder,
                                           const std::vector<HostFile>& files)
{
    std::vector<fs::path> folders{folder / hostFolderName, folder};
    for (const HostFile& file : files)
        folders.push_back(fs::path(file.path).parent_path());
    std::vector<fs::path> above;
    for (fs::path level = folder; level.has_relative_path(); level = level.parent_path()) {
        above.push_back(level);
        if (isFolder(level / "common/inc")) {
            folders.insert(folders.end(), above.begin(), above.end());
            folders.insert(folders.end(), {level / "common/inc", level / "common/inc/op_host"});
            std::ranges::copy(sharedHostFolders(folder.parent_path()), std::back_inserter(folders));
            break;
        }
    }
    folders.push_back(folder / kernelFolderName);

    std::vector<std::string> result;
    for (const fs::path& candidate : folders) {
        if (std::ranges::count(result, candidate.native()) == 0 && isFolder(candidate))
            result.push_back(candidate);
    }
    return result;
}

} // namespace

bool registersTilingFunction(std::string_view text)
{
    return containsAny(text, {"IMPL_OP_OPTILING", ".SetTiling("})
        || (containsAny(text, {"IMPL_OP("}) && containsAny(text, {".Tiling("}));
}

bool isOperatorPath(const std::string& path)
{
    return isFolder(path) || isHostSourceName(fileNameOf(path));
}

std::string operatorFolderOf(const std::string& path)
{
    fs::path given = absolutePath(path);
    if (!given.has_filename())
        given = given.parent_path();
    if (isFolder(given / hostFolderName))
        return given;
    for (fs::path level = given; level.has_relative_path(); level = level.parent_path()) {
        if (level.filename() == hostFolderName)
            return level.parent_path();
    }
    return isRegularFile(given) ? given.parent_path() : given;
}

Result<Sources> findSources(const std::string& folder, std::string_view family)
{
    if (!isFolder(folder))
        return ioError(Message::tr("there is no folder {}", folder));
    const fs::path host = fs::path(folder) / hostFolderName;
    const Result<std::vector<HostFile>> files =
        readHostFiles(isFolder(host) ? host : fs::path(folder));
    if (!files)
        return Failure(files.error());
    if (std::ranges::none_of(*files, &HostFile::registersTiling))
        return inputError(Message::tr(
            "no source of {} registers a tiling function with IMPL_OP_OPTILING or SetTiling; "
            "choose the folder of one operator, which usually has op_host in it",
            folder));

    const ChipMark* mark = chooseMark(*files, family);
    const bool markRegisters =
        mark != nullptr && std::ranges::any_of(*files, [&](const HostFile& file) {
            return file.mark == mark && file.registersTiling;
        });
    Sources sources{.includeFolders = includeFoldersFor(folder, *files)};
    for (const HostFile& file : *files) {
        const bool serves =
            file.mark != nullptr ? file.mark == mark : !(markRegisters && file.registersTiling);
        (serves && !file.onlyInfers ? sources.files : sources.spares).push_back(file.path);
        if (serves && file.registersTiling && file.definesOperator)
            sources.wholeOperators.push_back(file.path);
    }
    return sources;
}

} // namespace opwright::build

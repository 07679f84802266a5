#include "project/project_index.h"

#include "core/files.h"
#include "core/walk.h"

#include <algorithm>
#include <filesystem>
#include <map>

namespace opwright::project {
namespace {

using Words = std::initializer_list<std::string_view>;

bool endsWithAny(std::string_view name, Words endings)
{
    return std::ranges::any_of(endings, [&](auto ending) { return name.ends_with(ending); });
}

bool mentionsAny(std::string_view text, Words words)
{
    return std::ranges::any_of(
        words, [&](auto word) { return text.find(word) != std::string_view::npos; });
}

bool isHeaderName(std::string_view name)
{
    return endsWithAny(name, {".h", ".hpp"});
}

bool isSourceName(std::string_view name)
{
    return endsWithAny(name, {".cpp", ".cc", ".cxx", ".asc", ".cce"});
}

/// Whether a `struct` or `class` whose name ends in TilingData begins in `text`.
bool definesTilingData(std::string_view text)
{
    constexpr std::string_view word = "TilingData";
    for (std::size_t at = text.find(word); at != std::string_view::npos;
         at = text.find(word, at + 1)) {
        const std::string_view before = text.substr(0, text.find_last_of(" \t\n", at));
        const std::size_t next = text.find_first_not_of(" \t\r\n", at + word.size());
        if (endsWithAny(before, {"struct", "class"}) && text.find_first_of("{:", next) == next)
            return true;
    }
    return false;
}

} // namespace

std::optional<FileKind> classifyFile(const std::string& path)
{
    const std::string name = std::filesystem::path(path).filename();
    if (name.ends_with(".ini"))
        return FileKind::OpInfo;
    if (!isHeaderName(name) && !isSourceName(name))
        return std::nullopt;
    const std::string text = readFile(path).value_or("");
    if (isHeaderName(name)) {
        const bool holdsStructs = mentionsAny(text, {"BEGIN_TILING_DATA_DEF"})
            || definesTilingData(text) || endsWithAny(name, {"_struct.h", "tiling_data.h"});
        return holdsStructs ? std::optional(FileKind::TilingStruct) : std::nullopt;
    }
    if (mentionsAny(path, {"/tests/ut/", "/tests/st/"}))
        return std::nullopt;
    if (mentionsAny(text, {"IMPL_OP_OPTILING", "SetTiling("}))
        return FileKind::TilingFunction;
    if (mentionsAny(text, {"__global__"}))
        return FileKind::Kernel;
    return std::nullopt;
}

std::string operatorFolderOf(const std::string& path)
{
    const std::filesystem::path own = std::filesystem::path(path).parent_path();
    for (auto folder = own; folder.has_relative_path(); folder = folder.parent_path()) {
        const std::string name = folder.filename();
        if (name == "op_host" || name.starts_with("op_kernel")) {
            // A unit test's folders repeat those names, as in tests/ut/op_kernel.
            if (folder.parent_path().parent_path().filename() != "tests")
                return folder.parent_path();
        } else if (name == "tests" && isFolder(folder.parent_path() / "op_host")) {
            return folder.parent_path();
        }
    }
    return own;
}

ProjectIndex indexProject(const std::string& root, const Progress& progress)
{
    Walk walk = walkFolder(
        root,
        [](std::string_view name) {
            return name.ends_with(".ini") || isHeaderName(name) || isSourceName(name);
        },
        progress);

    std::map<std::string, std::vector<ProjectFile>> filesByFolder;
    progress.begin(walk.files.size());
    for (const std::string& path : walk.files) {
        if (progress.cancelled())
            break;
        if (const std::optional<FileKind> kind = classifyFile(path))
            filesByFolder[operatorFolderOf(path)].push_back({*kind, path});
        progress.advance();
    }

    ProjectIndex index{.root = root, .errors = std::move(walk.errors)};
    for (auto& [folder, files] : filesByFolder) {
        std::ranges::stable_sort(files, {}, &ProjectFile::kind);
        index.operators.push_back({folder, std::move(files)});
    }
    return index;
}

} // namespace opwright::project

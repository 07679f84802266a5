#include "project/project_index.h"

#include "core/files.h"
#include "core/operator_files.h"
#include "core/text.h"
#include "core/walk.h"
#include "layout/glance.h"
#include "tree/operators.h"

#include <algorithm>
#include <filesystem>
#include <map>

namespace opwright::project {
namespace {

/// The nearest folder above `path` whose name is in the path of none of `namesakes`. Where there is
/// no such folder, the file's own.
std::string tellingFolder(const std::filesystem::path& path,
                          const std::vector<ProjectFile*>& namesakes)
{
    for (auto folder = path.parent_path(); folder.has_relative_path();
         folder = folder.parent_path()) {
        const std::string step = '/' + folder.filename().string() + '/';
        const auto holders = std::ranges::count_if(
            namesakes, [&](const ProjectFile* file) { return containsAny(file->path, {step}); });
        if (holders == 1)
            return folder.filename();
    }
    return path.parent_path().filename();
}

void label(std::vector<ProjectFile>& files)
{
    std::map<std::pair<FileKind, std::string_view>, std::vector<ProjectFile*>> alike;
    for (ProjectFile& file : files)
        alike[{file.kind, fileNameOf(file.path)}].push_back(&file);
    for (const auto& [key, namesakes] : alike) {
        for (ProjectFile* file : namesakes) {
            file->label = fileNameOf(file->path);
            if (namesakes.size() > 1)
                file->label += formatted(" ({})", tellingFolder(file->path, namesakes));
        }
    }
}

} // namespace

std::optional<FileKind> classifyFile(const std::string& path)
{
    const std::string_view name = fileNameOf(path);
    if (isIniName(name))
        return FileKind::OpInfo;
    if (!isHeaderName(name) && !isSourceName(name))
        return std::nullopt;
    const std::string text = readFile(path).value_or("");
    if (isHeaderName(name)) {
        const bool holdsStructs =
            layout::glanceAt(text).holdsTiling || endsWithAny(name, {"_struct.h", "tiling_data.h"});
        return holdsStructs ? std::optional(FileKind::TilingStruct) : std::nullopt;
    }
    if (containsAny(path, {"/tests/ut/", "/tests/st/"}))
        return std::nullopt;
    if (tree::registersTilingFunction(text))
        return FileKind::TilingFunction;
    if (containsAny(text, {"__global__"}))
        return FileKind::Kernel;
    return std::nullopt;
}

std::string operatorFolderOf(const std::string& path)
{
    const std::filesystem::path own = std::filesystem::path(path).parent_path();
    for (auto folder = own; folder.has_relative_path(); folder = folder.parent_path()) {
        const std::string name = folder.filename();
        if (name == hostFolderName || name.starts_with(kernelFolderName)) {
            // A unit test's folders repeat those names, as in tests/ut/op_kernel.
            if (folder.parent_path().parent_path().filename() != "tests")
                return folder.parent_path();
        } else if (name == "tests" && isFolder(folder.parent_path() / hostFolderName)) {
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
            return isIniName(name) || isHeaderName(name) || isSourceName(name);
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

    ProjectIndex index{.errors = std::move(walk.errors)};
    for (auto& [folder, files] : filesByFolder) {
        std::ranges::stable_sort(files, {}, &ProjectFile::kind);
        label(files);
        index.operators.push_back({folder, std::move(files)});
    }
    return index;
}

} // namespace opwright::project

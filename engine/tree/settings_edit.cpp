#include "tree/settings_edit.h"

#include "core/atomic_write.h"
#include "core/files.h"
#include "tree/libraries.h"
#include "tree/project_settings.h"

#include <filesystem>

namespace opwright::tree {
namespace {

Result<> checkPatchedFolders(const ProjectSettings& settings, const Json& patch)
{
    for (const std::string& folder : settings.includeFolders) {
        if (patch.contains("includes") && !isFolder(folder))
            return usageError(Message::tr("there is no folder {}", folder));
    }
    for (const std::string& folder : settings.libraries) {
        if (const Result<Library> library = libraryAt(folder);
            patch.contains("libraries") && !library)
            return Failure(library.error());
    }
    return {};
}

bool isThere(const std::filesystem::path& path)
{
    std::error_code error;
    return std::filesystem::exists(path, error);
}

} // namespace

std::string settingsFileFor(const std::string& folder, const std::string& project)
{
    const std::string whole = absolutePath(folder);
    for (std::string_view above = whole; !above.empty(); above = folderOf(above)) {
        if (const std::filesystem::path path = std::filesystem::path(above) / settingsFileName;
            isThere(path))
            return path;
    }
    const bool inProject = !project.empty() && whole.starts_with(absolutePath(project) + '/');
    return std::filesystem::path(inProject ? absolutePath(project) : whole) / settingsFileName;
}

Result<Json> readSettingsJson(const std::string& path)
{
    if (!isThere(path))
        return Json{{"version", settingsVersion}};
    return readSource(path, maxSettingsBytes).and_then([](const Source& file) {
        return ProjectSettings().add(file).and_then([&] { return parseJson(file->bytes()); });
    });
}

Result<> patchSettings(const std::string& path, const Json& patch)
{
    return readSettingsJson(path).and_then([&](Json json) {
        json.merge_patch(patch);
        const std::string text = jsonText(json);
        ProjectSettings settings;
        return settings.add(makeSource(path, text))
            .and_then([&] { return checkPatchedFolders(settings, patch); })
            .and_then([&] { return writeFile(path, text); });
    });
}

} // namespace opwright::tree

#include "tree/project_settings.h"

#include "core/json_field.h"
#include "core/rule_list.h"
#include "core/text.h"
#include "tree/snapshot.h"

#include <algorithm>
#include <filesystem>

namespace opwright::tree {
namespace {

/// Settings are part of how a command is called, so their faults are faults of usage.
Result<> readSettingsFile(const Source& file, const std::function<void(const JsonField&)>& read)
{
    const Result<Json> json = parseJson(file->bytes());
    if (!json)
        return usageError(Message::tr("{}: {}", file->path(), json.error().message));
    if (const std::optional<JsonField::Fault> fault = JsonField::read(*json, read))
        return usageError(faultText(*fault, file));
    return {};
}

std::string disabledRuleIn(const JsonField& field)
{
    const Rule* rule = field.checked(findRule(field.text()));
    if (rule->severity == Severity::Error && !rule->mayWarn)
        field.refuse(Message::tr("'{}' finds errors, which cannot be turned off", rule->name));
    return field.text();
}

std::string defineIn(const JsonField& field)
{
    std::string define = field.text();
    const std::string name = define.substr(0, define.find_first_of("=("));
    if (name.empty() || isDigit(name.front()) || !std::ranges::all_of(name, isNameCharacter)
        || define.find_first_of("\r\n") != std::string::npos)
        field.refuse(Message::tr("'{}' is neither NAME nor NAME=VALUE", abridged(define)));
    return define;
}

std::string nearestFileNamed(std::string_view name, std::string_view folder)
{
    for (; !folder.empty(); folder = folderOf(folder)) {
        const std::filesystem::path path = std::filesystem::path(folder) / name;
        if (std::error_code error; std::filesystem::exists(path, error))
            return path;
    }
    return {};
}

} // namespace

Result<> ProjectSettings::add(const Source& file)
{
    const std::filesystem::path base = folderOf(absolutePath(file->path()));
    const auto folderIn = [&](const JsonField& field) { return absolutePath(base / field.text()); };
    files.push_back(file);
    return readSettingsFile(file, [&](const JsonField& root) {
        const std::optional<JsonField> version = root.find("version");
        if (!version || version->json() != settingsVersion)
            version.value_or(root).refuse(
                Message::tr("this version of Opwright needs \"version\": {}", settingsVersion));
        root.allowOnly({"version", "disable", "includes", "defines", "libraries", "cases", "aicpu",
                        "aicore", "simplified-key"});
        for (const JsonField& item : root.itemsOf("disable"))
            disabled.insert(disabledRuleIn(item));
        for (const JsonField& item : root.itemsOf("includes"))
            includeFolders.push_back(folderIn(item));
        for (const JsonField& item : root.itemsOf("libraries"))
            libraries.push_back(folderIn(item));
        for (const JsonField& item : root.itemsOf("defines"))
            defines.push_back(defineIn(item));
        for (const auto& [opType, start] : root.membersOf("cases")) {
            if (start.members().empty())
                start.refuse(Message::tr("the case is empty"));
            cases.emplace(opType, compactJson(start.json()));
        }
    });
}

Result<> ProjectSettings::readEach(const std::function<void(const JsonField&)>& read) const
{
    for (const Source& file : files) {
        if (Result<> done = readSettingsFile(file, read); !done)
            return done;
    }
    return {};
}

SettingsFinder::SettingsFinder(std::string chosenPath, const Snapshot* snapshot)
    : m_chosenPath(std::move(chosenPath))
    , m_snapshot(snapshot)
{
}

Result<SharedSettings> SettingsFinder::forPath(const std::string& path)
{
    const std::string whole = absolutePath(path.empty() ? "." : path);
    const std::string folder(isFolder(whole) ? whole : folderOf(whole));
    if (const auto known = m_byFolder.find(folder); known != m_byFolder.end())
        return known->second;
    std::vector<std::string> paths = {m_chosenPath};
    if (m_chosenPath.empty())
        paths = {nearestFileNamed(settingsFileName, folder),
                 nearestFileNamed(iniSettingsFileName, folder)};
    std::erase(paths, "");
    auto read = m_byFiles.find(paths);
    if (read == m_byFiles.end())
        read = m_byFiles.emplace(paths, load(paths)).first;
    return m_byFolder.emplace(folder, read->second).first->second;
}

Result<SharedSettings> SettingsFinder::load(const std::vector<std::string>& paths) const
{
    ProjectSettings settings;
    for (const std::string& path : paths) {
        const Result<Source> file = m_snapshot != nullptr ? m_snapshot->read(path, maxSettingsBytes)
                                                          : readSource(path, maxSettingsBytes);
        if (const Result<> added = file ? settings.add(*file) : Failure(file.error()); !added)
            return Failure(added.error());
    }
    return std::make_shared<const ProjectSettings>(std::move(settings));
}

Result<SharedSettings> settingsFor(const std::string& path)
{
    return SettingsFinder().forPath(path);
}

} // namespace opwright::tree

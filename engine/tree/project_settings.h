#pragma once

#include "core/result.h"
#include "core/source_text.h"

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <vector>

namespace opwright {
class JsonField;
}

namespace opwright::tree {

class Snapshot;

inline constexpr std::string_view settingsFileName = ".opwright.json";
/// The name under which a project may also keep the settings of its ini files.
inline constexpr std::string_view iniSettingsFileName = ".opwright-ini.json";
inline constexpr int settingsVersion = 1;
inline constexpr std::size_t maxSettingsBytes = std::size_t{1} << 20U;

/// What a project's `.opwright.json` says.
struct ProjectSettings
{
    /// Rules whose warnings and notes are not shown.
    std::set<std::string, std::less<>> disabled;
    /// As for `-I` and `--library`. Absolute.
    std::vector<std::string> includeFolders;
    std::vector<std::string> libraries;
    /// As for `-D`: `NAME` or `NAME=VALUE`.
    std::vector<std::string> defines;
    /// By operator type, the case to start from, as JSON text.
    std::map<std::string, std::string, std::less<>> cases;
    /// What all this was read from.
    std::vector<Source> files;

    /// Adds what `file` says. A fault names the file and the line.
    Result<> add(const Source& file);
    /// Calls `read` with the whole of each file, for the members that later parts of the engine
    /// understand: the ini dialects' words and the cases.
    Result<> readEach(const std::function<void(const JsonField&)>& read) const;
};

using SharedSettings = std::shared_ptr<const ProjectSettings>;

/// Finds the settings of files and folders, reading each settings file once. For one thread.
class SettingsFinder
{
public:
    /// With a `chosenPath`, that file holds everywhere. A `snapshot` must outlive the finder.
    explicit SettingsFinder(std::string chosenPath = {}, const Snapshot* snapshot = nullptr);

    /// The nearest `.opwright.json` at or above `path`, together with the nearest
    /// `.opwright-ini.json`. Empty settings where there is neither.
    Result<SharedSettings> forPath(const std::string& path);

private:
    Result<SharedSettings> load(const std::vector<std::string>& paths) const;

    std::string m_chosenPath;
    const Snapshot* m_snapshot;
    std::map<std::string, Result<SharedSettings>> m_byFolder;
    std::map<std::vector<std::string>, Result<SharedSettings>> m_byFiles;
};

/// The same for one path.
Result<SharedSettings> settingsFor(const std::string& path);

} // namespace opwright::tree

#pragma once

#include "core/result.h"
#include "ini/vocabulary.h"
#include "tree/project_settings.h"

#include <array>

namespace opwright::ini {

/// What a project's settings add to the vocabulary and take from the rules.
class Config
{
public:
    Config();
    static Result<Config> from(const tree::ProjectSettings& settings);
    /// `path` is for messages.
    static Result<Config> parse(std::string_view json, const std::string& path);

    bool disables(std::string_view rule) const { return m_disabled.contains(rule); }
    const Vocabulary& vocabulary(Dialect dialect) const
    {
        return m_vocabularies[static_cast<std::size_t>(dialect)];
    }

private:
    std::set<std::string, std::less<>> m_disabled;
    std::array<Vocabulary, allDialects.size()> m_vocabularies;
};

using SharedConfig = std::shared_ptr<const Config>;

/// What holds without a configuration file.
const SharedConfig& defaultConfig();

/// Finds the configuration of ini files, reading each configuration file once.
class ConfigFinder
{
public:
    /// With a `chosenPath`, that file holds for every ini file. A `snapshot` must outlive the
    /// finder.
    explicit ConfigFinder(std::string chosenPath = {}, const tree::Snapshot* snapshot = nullptr);

    /// That of the nearest settings in the file's folder or above it, or else the defaults.
    Result<SharedConfig> forFile(const std::string& iniPath);

private:
    tree::SettingsFinder m_settings;
    std::map<tree::SharedSettings, Result<SharedConfig>> m_made;
};

} // namespace opwright::ini

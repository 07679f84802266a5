#pragma once

#include "core/result.h"
#include "ini/vocabulary.h"

#include <array>
#include <map>
#include <memory>
#include <set>
#include <string>

namespace opwright::ini {

inline constexpr std::string_view configFileName = ".opwright-ini.json";
inline constexpr int configVersion = 1;
inline constexpr std::size_t maxConfigBytes = std::size_t{1} << 20U;

/// What a project adds to the vocabulary and takes from the rules.
class Config
{
public:
    Config();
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
    /// With a `chosenPath`, that file holds for every ini file.
    explicit ConfigFinder(std::string chosenPath = {});

    /// The nearest in the file's folder or above it, or else the defaults.
    Result<SharedConfig> forFile(const std::string& iniPath);

private:
    std::string m_chosenPath;
    /// By the configuration file's path; "" stands for the defaults.
    std::map<std::string, Result<SharedConfig>> m_read;
};

} // namespace opwright::ini

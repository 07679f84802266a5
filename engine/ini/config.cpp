#include "ini/config.h"

#include "core/json_field.h"
#include "core/text.h"

#include <algorithm>

namespace opwright::ini {
namespace {

/// A configuration may write "inputN.key", as the manual does, for the key of any input.
std::string withPortNumber(const std::string& key)
{
    const std::string_view group = groupAndField(key).first;
    if (!group.ends_with('N'))
        return key;
    const std::string port = key.substr(0, group.size() - 1) + '0';
    return parsePort(port) ? port + key.substr(group.size()) : key;
}

/// Adds a key unless it is there. One that would be an error in every file is refused.
KeyInfo& addKey(Vocabulary& vocabulary, Dialect dialect, const std::string& name,
                const JsonField& place)
{
    const std::string key = withPortNumber(name);
    const auto [group, field] = groupAndField(key);
    if (dialect == Dialect::Aicpu && !group.empty() && group != "opInfo"
        && vocabulary.find(group, field) == nullptr)
        place.refuse(Message::tr("'{}' cannot be added: the vendor's AICPU script takes further "
                                 "keys only in 'opInfo'",
                                 abridged(name)));
    return vocabulary.add(key);
}

void addValues(Vocabulary& vocabulary, Dialect dialect, const std::string& name,
               const JsonField& list)
{
    const std::string numbered = withPortNumber(name);
    const auto [group, field] = groupAndField(numbered);
    const bool isNew = vocabulary.find(group, field) == nullptr;
    KeyInfo& key = addKey(vocabulary, dialect, name, list);
    if (isNew)
        key.kind = ValueKind::Choices;
    if (key.kind != ValueKind::Choice && key.kind != ValueKind::Choices
        && key.kind != ValueKind::Text) {
        list.refuse(
            Message::tr("'values' cannot add words to '{}', because the values of that key cannot "
                        "be extended; to add dtypes or formats, use 'dtypes' or 'formats'",
                        name));
    }
    for (const JsonField& word : list.items())
        key.values.push_back(word.text());
}

void extendVocabulary(Vocabulary& vocabulary, Dialect dialect, const JsonField& additions)
{
    additions.allowOnly({"keys", "values", "dtypes", "formats"});
    for (const auto& [name, list] : additions.membersOf("values"))
        addValues(vocabulary, dialect, name, list);
    for (const JsonField& key : additions.itemsOf("keys"))
        addKey(vocabulary, dialect, key.text(), key);
    for (const std::string& dtype : additions.textsOf("dtypes"))
        vocabulary.dtypes.known[dtype] = {};
    for (const std::string& format : additions.textsOf("formats"))
        vocabulary.formats.known[format] = {};
}

} // namespace

Config::Config()
{
    std::ranges::transform(allDialects, m_vocabularies.begin(), builtInVocabulary);
}

Result<Config> Config::from(const tree::ProjectSettings& settings)
{
    Config config;
    config.m_disabled = settings.disabled;
    const Result<> read = settings.readEach([&](const JsonField& root) {
        for (const Dialect dialect : allDialects) {
            if (const std::optional<JsonField> words = root.find(std::string(dialectName(dialect))))
                extendVocabulary(config.m_vocabularies[static_cast<std::size_t>(dialect)], dialect,
                                 *words);
        }
    });
    return read.map([&] { return std::move(config); });
}

Result<Config> Config::parse(std::string_view json, const std::string& path)
{
    tree::ProjectSettings settings;
    return settings.add(makeSource(path, std::string(json))).and_then([&] {
        return from(settings);
    });
}

const SharedConfig& defaultConfig()
{
    static const SharedConfig config = std::make_shared<const Config>();
    return config;
}

ConfigFinder::ConfigFinder(std::string chosenPath, const tree::Snapshot* snapshot)
    : m_settings(std::move(chosenPath), snapshot)
{
}

Result<SharedConfig> ConfigFinder::forFile(const std::string& iniPath)
{
    const Result<tree::SharedSettings> settings = m_settings.forPath(iniPath);
    if (!settings)
        return Failure(settings.error());
    if ((*settings)->files.empty())
        return defaultConfig();
    auto made = m_made.find(*settings);
    if (made == m_made.end()) {
        made = m_made
                   .emplace(*settings, Config::from(**settings).map([](Config config) {
                       return std::make_shared<const Config>(std::move(config));
                   }))
                   .first;
    }
    return made->second;
}

} // namespace opwright::ini

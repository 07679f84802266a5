#include "ini/vocabulary.h"

#include "core/embedded.h"
#include "core/text.h"
#include "ini/known_keys.h"

#include <algorithm>

namespace opwright::ini {
namespace {

constexpr std::string_view attributePattern = "attr_NAME";

void loadKeys(Vocabulary& vocabulary, Dialect dialect)
{
    for (const KnownKey& key : knownKeys(dialect)) {
        const std::vector<std::string_view> values = wordsOf(key.values, " ");
        for (const std::string_view group : split(key.groups, ' ')) {
            vocabulary.groups[std::string(group)].push_back(
                {std::string(key.field), key.kind, {values.begin(), values.end()}, key.help});
        }
    }
}

void loadTypes(Vocabulary& vocabulary, std::string_view dialect)
{
    for (const auto& row : embeddedTable("data/ini_types.tsv")) {
        if (row[0] != dialect && row[0] != "both")
            continue;
        TypeWords& words = row[1] == "dtype" ? vocabulary.dtypes : vocabulary.formats;
        for (const std::string_view word : split(row[3], ' ')) {
            if (row[2].starts_with('='))
                words.synonyms.emplace(word, row[2].substr(1));
            else
                words.known.emplace(word, TypeWord{row[2] == "all"});
        }
    }
}

Vocabulary loadVocabulary(Dialect dialect)
{
    Vocabulary vocabulary;
    loadKeys(vocabulary, dialect);
    loadTypes(vocabulary, dialectName(dialect));
    return vocabulary;
}

} // namespace

bool KeyInfo::allows(std::string_view value) const
{
    return std::ranges::find(values, value) != values.end();
}

std::vector<std::string> TypeWords::names() const
{
    std::vector<std::string> result;
    result.reserve(known.size());
    for (const auto& word : known)
        result.push_back(word.first);
    return result;
}

std::span<const KeyInfo> Vocabulary::keysOf(std::string_view group) const
{
    const auto keys = groups.find(groupPattern(group));
    return keys != groups.end() ? keys->second : std::span<const KeyInfo>();
}

const KeyInfo* Vocabulary::find(std::span<const KeyInfo> keys, std::string_view field)
{
    const auto found = std::ranges::find(keys, field, &KeyInfo::field);
    return found != keys.end() ? &*found : nullptr;
}

const KeyInfo* Vocabulary::find(std::string_view group, std::string_view field) const
{
    return find(keysOf(group), field);
}

const TypeWords* Vocabulary::typeWords(const KeyInfo* key) const
{
    if (key != nullptr && key->kind == ValueKind::Dtypes)
        return &dtypes;
    return key != nullptr && key->kind == ValueKind::Formats ? &formats : nullptr;
}

KeyInfo& Vocabulary::add(std::string_view key)
{
    const auto [group, field] = groupAndField(key);
    std::vector<KeyInfo>& keys = groups[std::string(groupPattern(group))];
    const auto found = std::ranges::find(keys, field, &KeyInfo::field);
    return found != keys.end() ? *found : keys.emplace_back(KeyInfo{.field = std::string(field)});
}

std::vector<std::string> Vocabulary::fields(std::string_view group) const
{
    std::vector<std::string> result;
    for (const KeyInfo& key : keysOf(group))
        result.push_back(key.field);
    return result;
}

std::vector<std::string> Vocabulary::keysNear(std::string_view group) const
{
    const std::string_view digits = group.substr(group.find_last_not_of("0123456789") + 1);
    const std::size_t underscore = group.find('_');
    std::vector<std::string> keys;
    for (const auto& [pattern, infos] : groups) {
        std::string name = pattern;
        if (parsePort(pattern))
            name.replace(name.size() - 1, 1, digits.empty() ? "0" : digits);
        else if (pattern == attributePattern && underscore != std::string_view::npos)
            name = std::string(attributePrefix).append(group.substr(underscore + 1));
        else if (pattern == attributePattern)
            continue;
        for (const KeyInfo& info : infos)
            keys.push_back(name.empty() ? info.field : name + '.' + info.field);
    }
    return keys;
}

const Vocabulary& builtInVocabulary(Dialect dialect)
{
    static const std::array vocabularies = {loadVocabulary(Dialect::Aicpu),
                                            loadVocabulary(Dialect::AiCore),
                                            loadVocabulary(Dialect::SimplifiedKey)};
    return vocabularies[static_cast<std::size_t>(dialect)];
}

std::string_view groupPattern(std::string_view group)
{
    if (const std::optional<Port> port = parsePort(group)) {
        if (port->dynamic)
            return port->output ? "dynamic_output0" : "dynamic_input0";
        return port->output ? "output0" : "input0";
    }
    return group.starts_with(attributePrefix) ? attributePattern : group;
}

std::pair<std::string_view, std::string_view> groupAndField(std::string_view key)
{
    const std::size_t dot = key.find('.');
    if (dot == std::string_view::npos)
        return {key.substr(0, 0), key};
    return {key.substr(0, dot), key.substr(dot + 1)};
}

} // namespace opwright::ini

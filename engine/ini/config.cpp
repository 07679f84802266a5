#include "ini/config.h"

#include "core/files.h"
#include "core/json.h"
#include "core/rule_list.h"
#include "core/text.h"

#include <algorithm>
#include <filesystem>

namespace opwright::ini {
namespace {

using Words = std::vector<std::string>;

Result<> requireMembers(const Json& value, const Message& name, const Words& allowed)
{
    if (!value.is_object())
        return usageError(Message::tr("{} must be a JSON object", name));
    for (const auto& member : value.items()) {
        if (!allowed.empty() && std::ranges::find(allowed, member.key()) == allowed.end()) {
            return usageError(Message::tr("{} has the unknown member '{}'; it takes {}", name,
                                          abridged(member.key()), joined(allowed, ", ")));
        }
    }
    return {};
}

/// The list of strings that `object` has under `name`, if it has that member.
Result<Words> wordList(const Json& object, const std::string& name)
{
    const Json list = object.value(name, Json::array());
    if (!list.is_array() || !std::ranges::all_of(list, &Json::is_string))
        return usageError(Message::tr("'{}' must be a list of strings", abridged(name)));
    return list.get<Words>();
}

/// A configuration may write "inputN.key", as the manual does, for the key of any input.
std::string withPortNumber(const std::string& key)
{
    const std::string_view group = groupAndField(key).first;
    if (!group.ends_with('N'))
        return key;
    const std::string port = key.substr(0, group.size() - 1) + '0';
    return parsePort(port) ? port + key.substr(group.size()) : key;
}

Result<> addValues(Vocabulary& vocabulary, const Json& values)
{
    if (Result<> valid = requireMembers(values, Message::verbatim("'values'"), {}); !valid)
        return valid;
    for (const auto& member : values.items()) {
        const Result<Words> words = wordList(values, member.key());
        if (!words)
            return Failure(words.error());
        const std::string name = withPortNumber(member.key());
        const auto [group, field] = groupAndField(name);
        const bool isNew = vocabulary.find(group, field) == nullptr;
        KeyInfo& key = vocabulary.add(name);
        if (isNew)
            key.kind = ValueKind::Choices;
        if (key.kind != ValueKind::Choice && key.kind != ValueKind::Choices
            && key.kind != ValueKind::Text) {
            return usageError(Message::tr("'values' cannot add to '{}', which takes no free choice "
                                          "of words; dtypes and formats have lists of their own",
                                          member.key()));
        }
        key.values.insert(key.values.end(), words->begin(), words->end());
    }
    return {};
}

Result<> extendVocabulary(Vocabulary& vocabulary, const std::string& name, const Json& additions)
{
    if (Result<> valid = requireMembers(additions, Message::verbatim(formatted("'{}'", name)),
                                        {"keys", "values", "dtypes", "formats"});
        !valid)
        return valid;
    const Result<Words> keys = wordList(additions, "keys");
    const Result<Words> dtypes = wordList(additions, "dtypes");
    const Result<Words> formats = wordList(additions, "formats");
    for (const Result<Words>* list : {&keys, &dtypes, &formats}) {
        if (!*list)
            return Failure(list->error());
    }
    if (Result<> added = addValues(vocabulary, additions.value("values", Json::object())); !added)
        return added;
    for (const std::string& key : *keys)
        vocabulary.add(withPortNumber(key));
    for (const std::string& dtype : *dtypes)
        vocabulary.dtypes.known[dtype] = {};
    for (const std::string& format : *formats)
        vocabulary.formats.known[format] = {};
    return {};
}

/// Any other would be an error in every file that used it.
Result<> requireConvertibleKeys(const Vocabulary& aicpu)
{
    const Vocabulary& builtIn = builtInVocabulary(Dialect::Aicpu);
    for (const auto& [group, keys] : aicpu.groups) {
        for (const KeyInfo& key : keys) {
            if (!group.empty() && group != "opInfo" && builtIn.find(group, key.field) == nullptr)
                return usageError(Message::tr("'{}' cannot be added: the vendor's AICPU script "
                                              "takes further keys only in 'opInfo'",
                                              abridged(group + '.' + key.field)));
        }
    }
    return {};
}

Result<Words> disabledRules(const Json& root)
{
    Result<Words> names = wordList(root, "disable");
    for (const std::string& name : names.value_or(Words())) {
        const Result<const Rule*> rule = findRule(name);
        if (!rule)
            return Failure(rule.error());
        if ((*rule)->severity == Severity::Error) {
            return usageError(
                Message::tr("the rule '{}' blocks conversion and cannot be turned off", name));
        }
    }
    return names;
}

Result<Json> parseRoot(std::string_view text)
{
    Result<Json> root = parseJson(text);
    if (!root)
        return root;
    if (!root->is_object() || root->value("version", Json()) != configVersion)
        return usageError(Message::tr("this Opwright needs \"version\": {}", configVersion));
    Words members = {"version", "disable"};
    for (const Dialect dialect : allDialects)
        members.emplace_back(dialectName(dialect));
    if (const Result<> valid = requireMembers(*root, Message::tr("the configuration"), members);
        !valid)
        return Failure(valid.error());
    return root;
}

std::string nearestConfigPath(const std::string& iniPath)
{
    std::filesystem::path folder = absolutePath(iniPath);
    while (folder.has_relative_path()) {
        folder = folder.parent_path();
        if (std::error_code error; std::filesystem::exists(folder / configFileName, error))
            return folder / configFileName;
    }
    return {};
}

Result<SharedConfig> loadConfig(const std::string& path)
{
    if (path.empty())
        return defaultConfig();
    return readSource(path, maxConfigBytes)
        .and_then([&](const Source& source) { return Config::parse(source->bytes(), path); })
        .map([](Config config) { return std::make_shared<const Config>(std::move(config)); });
}

} // namespace

Config::Config()
{
    std::ranges::transform(allDialects, m_vocabularies.begin(), builtInVocabulary);
}

Result<Config> Config::parse(std::string_view json, const std::string& path)
{
    const auto located = [&](const Error& error) {
        return usageError(Message::tr("{}: {}", path, error.message));
    };
    const Result<Json> root = parseRoot(json);
    const Result<Words> disabled = root.and_then(disabledRules);
    if (!disabled)
        return located(disabled.error());
    Config config;
    config.m_disabled.insert(disabled->begin(), disabled->end());
    for (const Dialect dialect : allDialects) {
        const std::string name(dialectName(dialect));
        Vocabulary& vocabulary = config.m_vocabularies[static_cast<std::size_t>(dialect)];
        if (const Result<> done =
                extendVocabulary(vocabulary, name, root->value(name, Json::object()));
            !done)
            return located(done.error());
    }
    if (const Result<> valid = requireConvertibleKeys(config.vocabulary(Dialect::Aicpu)); !valid)
        return located(valid.error());
    return config;
}

const SharedConfig& defaultConfig()
{
    static const SharedConfig config = std::make_shared<const Config>();
    return config;
}

ConfigFinder::ConfigFinder(std::string chosenPath)
    : m_chosenPath(std::move(chosenPath))
{
}

Result<SharedConfig> ConfigFinder::forFile(const std::string& iniPath)
{
    const std::string path = m_chosenPath.empty() ? nearestConfigPath(iniPath) : m_chosenPath;
    auto found = m_read.find(path);
    if (found == m_read.end())
        found = m_read.emplace(path, loadConfig(path)).first;
    return found->second;
}

} // namespace opwright::ini

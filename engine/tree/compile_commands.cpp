#include "tree/compile_commands.h"

#include "core/files.h"
#include "core/json.h"
#include "core/text.h"
#include "tree/parts.h"

namespace opwright::tree {
namespace {

/// As a shell parts them, but with nothing expanded.
std::vector<std::string> wordsOfCommand(std::string_view command)
{
    std::vector<std::string> words(1);
    char quote = 0;
    for (std::size_t at = 0; at < command.size(); ++at) {
        const char c = command[at];
        if (c == '\\' && quote != '\'' && at + 1 < command.size())
            words.back() += command[++at];
        else if (c == quote || (quote == 0 && (c == '"' || c == '\'')))
            quote = quote == 0 ? c : '\0';
        else if (c == ' ' && quote == 0)
            words.emplace_back();
        else
            words.back() += c;
    }
    std::erase(words, "");
    return words;
}

std::string textIn(const Json& entry, const char* name)
{
    return entry.contains(name) && entry[name].is_string() ? entry[name].get<std::string>() : "";
}

CompileSettings settingsOfEntry(const Json& entry, const std::filesystem::path& directory)
{
    std::vector<std::string> words = wordsOfCommand(textIn(entry, "command"));
    for (const Json& word : entry.value("arguments", Json::array())) {
        if (word.is_string())
            words.push_back(word.get<std::string>());
    }
    CompileSettings settings;
    for (std::size_t index = 0; index < words.size(); ++index) {
        for (const std::string_view option : {"-D", "-I", "-isystem", "-iquote"}) {
            if (!words[index].starts_with(option))
                continue;
            const bool apart = words[index] == option && index + 1 < words.size();
            const std::string value = apart ? words[++index] : words[index].substr(option.size());
            if (option == "-D")
                settings.defines.push_back(value);
            else
                settings.includeFolders.push_back(absolutePath(directory / value));
            break;
        }
    }
    return settings;
}

} // namespace

std::optional<CompileSettings> settingsInCompileCommands(const std::string& path,
                                                         const std::string& folder)
{
    const std::string text = isRegularFile(path) ? readFile(path).value_or("") : "";
    if (!containsAny(text, {fileNameOf(folder)}))
        return std::nullopt;
    for (const Json& entry : parseJson(text).value_or(Json())) {
        const std::filesystem::path directory = textIn(entry, "directory");
        const std::string file = absolutePath(directory / textIn(entry, "file"));
        if (file.starts_with(folder + '/') && partOf(file, folder) == Part::Tiling)
            return settingsOfEntry(entry, directory);
    }
    return std::nullopt;
}

} // namespace opwright::tree

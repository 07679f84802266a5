#include "tree/cmake_text.h"

#include "core/files.h"
#include "core/text.h"

#include <algorithm>

namespace opwright::tree {
namespace {

constexpr std::size_t maxCmakeBytes = std::size_t{1} << 20U;
constexpr std::size_t maxCmakeValueBytes = 4096;

struct CmakeCommand
{
    /// In lower case.
    std::string name;
    std::vector<std::string> words;
};

/// One argument, from `at` on. Quotes around the whole of it go; those inside stay, as in CMake.
std::string takeArgument(std::string_view text, std::size_t& at)
{
    const bool wholly = text[at] == '"';
    std::string word;
    for (bool quoted = false; at < text.size(); ++at) {
        const char c = text[at];
        if (!quoted && std::string_view(" \t\r\n()#").find(c) != std::string_view::npos)
            break;
        quoted = quoted != (c == '"');
        if (c == '\\' && at + 1 < text.size())
            word += text[++at];
        else if (c != '"' || !wholly)
            word += c;
    }
    return word;
}

std::vector<CmakeCommand> commandsIn(std::string_view text)
{
    std::vector<CmakeCommand> commands;
    std::string name;
    int depth = 0;
    for (std::size_t at = 0; at < text.size();) {
        const char c = text[at];
        if (c == '#') {
            at = text.substr(at).starts_with("#[[") ? text.find("]]", at) : text.find('\n', at);
        } else if (c == '(' || c == ')' || trimmed(text.substr(at, 1)).empty()) {
            if (c == '(' && depth == 0)
                commands.push_back({lowered(name), {}});
            depth = std::max(0, depth + (c == '(' ? 1 : 0) - (c == ')' ? 1 : 0));
            ++at;
        } else if (depth > 0) {
            commands.back().words.push_back(takeArgument(text, at));
        } else {
            name = takeArgument(text, at);
        }
    }
    return commands;
}

bool isCmakeTrue(std::string_view value)
{
    const std::string text = lowered(value);
    return std::ranges::count(std::array<std::string_view, 6>{"", "0", "off", "no", "false", "n"},
                              text)
        == 0;
}

/// Of what stands between `$<` and `>`.
std::optional<std::string> generatorValue(std::string_view expression)
{
    const std::string_view name = expression.substr(0, expression.find(':'));
    std::string value(expression.substr(std::min(name.size() + 1, expression.size())));
    if (name == "1" || name == "BUILD_INTERFACE")
        return value;
    if (name == "0")
        return "";
    if (name == "BOOL" || name == "NOT")
        return isCmakeTrue(value) == (name == "BOOL") ? "1" : "0";
    if (const auto parts = split(value, ','); name == "IF" && parts.size() == 3)
        return std::string(parts[parts[0] == "1" ? 1 : 2]);
    return std::nullopt;
}

bool namesTilingCode(std::string_view target)
{
    const std::string name = lowered(target);
    return containsAny(name, {"tiling"}) && !containsAny(name, {"_ut_", "test", "sink", "kernel"})
        && !name.ends_with("_ut");
}

} // namespace

CmakeText::CmakeText(const std::filesystem::path& top)
    : m_variables{{"PROJECT_SOURCE_DIR", top}, {"CMAKE_SOURCE_DIR", top}}
{
}

void CmakeText::read(const std::filesystem::path& file, const std::filesystem::path& currentFolder,
                     bool own)
{
    m_variables["CMAKE_CURRENT_SOURCE_DIR"] = currentFolder;
    m_variables["CMAKE_CURRENT_LIST_DIR"] = file.parent_path();
    m_branches.clear();
    const std::string text = isRegularFile(file) ? readFile(file, maxCmakeBytes).value_or("") : "";
    for (const auto& [command, words] : commandsIn(withoutBom(text))) {
        follow(command, words);
        if (own) {
            auto name = std::ranges::find(words, "DEPENDENCIES");
            name += name != words.end() ? 1 : 0;
            for (; name != words.end() && lowered(*name) == *name; ++name)
                std::ranges::transform(wordsOf(*name, "; "), std::back_inserter(m_dependencies),
                                       [](std::string_view each) { return std::string(each); });
        }
        if (!words.empty() && reached() != false)
            take(command, words, own);
    }
}

std::optional<std::string> CmakeText::variable(const std::string& name) const
{
    const auto found = m_variables.find(name);
    return found == m_variables.end() ? std::nullopt : std::optional(found->second);
}

void CmakeText::follow(const std::string& command, const Words& words)
{
    if (command == "if") {
        m_branches.emplace_back(truthOf(words), false);
    } else if (command == "endif" && !m_branches.empty()) {
        m_branches.pop_back();
    } else if ((command == "else" || command == "elseif") && !m_branches.empty()) {
        auto& [taken, earlier] = m_branches.back();
        if (earlier != true && taken != false)
            earlier = taken;
        taken = command == "else" ? Truth(true) : truthOf(words);
        if (earlier != false && taken != false)
            taken = earlier ? Truth(false) : Truth();
    }
}

void CmakeText::take(const std::string& command, const Words& words, bool own)
{
    const Words rest(words.begin() + 1, words.end());
    if (command == "option") {
        m_variables.try_emplace(words[0], words.size() > 2 ? words[2] : "OFF");
    } else if (command == "set" || command == "list" || command == "get_filename_component") {
        const std::string& name = command == "list" && !rest.empty() ? rest[0] : words[0];
        if (namesTilingCode(name) && containsAny(name, {"INCLUDE"}))
            addFolders(rest);
        const bool single = command != "list"
            && (rest.size() == 1
                || (rest.size() > 1
                    && (rest[1] == "CACHE" || rest[1] == "ABSOLUTE" || rest[1] == "REALPATH")));
        if (const auto value = single && reached() ? expanded(rest[0]) : std::nullopt)
            m_variables[name] = *value;
        else
            m_variables.erase(name);
    } else if (command == "target_include_directories" && namesTilingCode(words[0])) {
        addFolders(rest);
    } else if (command == "target_compile_definitions" && namesTilingCode(words[0])) {
        addDefines(rest);
    } else if (own && command == "include_directories") {
        addFolders(words);
    } else if (own && (command == "add_compile_definitions" || command == "add_definitions")) {
        addDefines(words);
    }
}

void CmakeText::addFolders(const Words& words)
{
    const std::filesystem::path current = m_variables["CMAKE_CURRENT_SOURCE_DIR"];
    for (const std::string& word : words) {
        if (const std::string folder = expanded(word).value_or("");
            !folder.empty() && isFolder(current / folder))
            m_settings.includeFolders.push_back(absolutePath(current / folder));
    }
}

void CmakeText::addDefines(const Words& words)
{
    for (const std::string& word : words) {
        std::string define = expanded(word).value_or("");
        if (define.starts_with("-D"))
            define.erase(0, 2);
        const std::string name = define.substr(0, define.find('='));
        const bool known = std::ranges::any_of(m_settings.defines, [&](const std::string& earlier) {
            return earlier.substr(0, earlier.find('=')) == name;
        });
        if (reached() && !known && !name.empty() && std::ranges::all_of(name, isNameCharacter)
            && name != "PRIVATE" && name != "PUBLIC" && name != "INTERFACE")
            m_settings.defines.push_back(define);
    }
}

std::optional<std::string> CmakeText::expanded(std::string word) const
{
    // From the last to the first, so that the inner of two comes first.
    for (const std::string_view brackets : {"${}", "$<>"}) {
        for (std::size_t open = word.rfind(brackets.substr(0, 2)); open != word.npos;
             open = word.rfind(brackets.substr(0, 2))) {
            const std::size_t close = word.find(brackets[2], open);
            if (close == word.npos || word.size() > maxCmakeValueBytes)
                return std::nullopt;
            const std::string inner = word.substr(open + 2, close - open - 2);
            const auto value = brackets[1] == '{' ? variable(inner) : generatorValue(inner);
            if (!value || containsAny(*value, {"$"}))
                return std::nullopt;
            word.replace(open, close + 1 - open, *value);
        }
    }
    return containsAny(word, {"$"}) ? std::nullopt : std::optional(word);
}

CmakeText::Truth CmakeText::truthOf(const Words& condition) const
{
    const bool negated = !condition.empty() && condition[0] == "NOT";
    const std::size_t first = negated ? 1 : 0;
    // Such a test only keeps a target from being made twice, or set before it is made.
    if (condition.size() == first + 2 && condition[first] == "TARGET")
        return true;
    const auto value = condition.size() == first + 1 ? variable(condition[first]) : std::nullopt;
    return value ? Truth(isCmakeTrue(*value) != negated) : Truth();
}

CmakeText::Truth CmakeText::reached() const
{
    Truth all = true;
    for (const auto& [taken, earlier] : m_branches) {
        if (all != false && taken != true)
            all = taken;
    }
    return all;
}

} // namespace opwright::tree

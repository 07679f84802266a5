#include "build/line_markers.h"

#include "core/files.h"
#include "core/text.h"

#include <charconv>

namespace opwright::build {
namespace {

/// The text of a C string literal whose opening quote is gone.
std::string unescaped(std::string_view rest)
{
    std::string text;
    for (std::size_t at = 0; at < rest.size() && rest[at] != '"'; ++at) {
        if (rest[at] != '\\' || at + 1 == rest.size()) {
            text += rest[at];
        } else if (const char next = rest[++at]; isDigit(next) && at + 3 <= rest.size()) {
            unsigned code = 0;
            std::from_chars(&rest[at], &rest[at] + 3, code, 8);
            text += static_cast<char>(code);
            at += 2;
        } else {
            text += next == 'n' ? '\n' : next == 't' ? '\t' : next;
        }
    }
    return text;
}

} // namespace

std::set<std::string> filesEnteredIn(std::string_view preprocessed)
{
    // A marker reads `# 1 "path" 1 3`. Its first flag is 1 where a file is entered.
    std::set<std::string> files;
    for (const std::string_view line : split(preprocessed, '\n')) {
        constexpr std::string_view lead = "# 1 \"";
        if (line.starts_with(lead) && line.substr(line.rfind('"')).starts_with("\" 1")
            && !line.substr(lead.size()).starts_with('<'))
            files.insert(absolutePath(unescaped(line.substr(lead.size()))));
    }
    return files;
}

std::set<std::string> includeNamesIn(std::string_view preprocessed)
{
    std::set<std::string> names;
    constexpr std::string_view lead = "\n#include";
    for (std::size_t at = preprocessed.find(lead); at != preprocessed.npos;
         at = preprocessed.find(lead, at + 1)) {
        const std::string_view line = preprocessed.substr(at, preprocessed.find('\n', at + 1) - at);
        if (const std::vector<std::string_view> parts = wordsOf(line, "\"<>"); parts.size() > 1)
            names.emplace(parts[1]);
    }
    return names;
}

} // namespace opwright::build

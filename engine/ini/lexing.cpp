#include "ini/lexing.h"

#include "core/utf8.h"

#include <algorithm>

namespace opwright::ini {
namespace {

bool isPythonSpace(char32_t code)
{
    if (code < 0x80)
        return (code >= '\t' && code <= '\r') || (code >= 0x1C && code <= ' ');
    return code == 0x85 || code == 0xA0 || code == 0x1680 || (code >= 0x2000 && code <= 0x200A)
        || code == 0x2028 || code == 0x2029 || code == 0x202F || code == 0x205F || code == 0x3000;
}

/// Nearly every key and value begins and ends with such a byte, which needs no decoding.
bool isVisibleAscii(unsigned char byte)
{
    return byte > ' ' && byte < 0x80;
}

std::size_t spaceAtStart(std::string_view text)
{
    if (text.empty() || isVisibleAscii(text.front()))
        return 0;
    const Character first = firstCharacter(text);
    return isPythonSpace(first.code) ? first.size : 0;
}

std::size_t spaceAtEnd(std::string_view text)
{
    if (text.empty() || isVisibleAscii(text.back()))
        return 0;
    constexpr std::size_t longestSpace = 3;
    for (std::size_t size = 1; size <= std::min(longestSpace, text.size()); ++size) {
        const Character last = firstCharacter(text.substr(text.size() - size));
        if (last.size == size)
            return isPythonSpace(last.code) ? size : 0;
    }
    return 0;
}

/// The index of the first of two bytes, or the size. Quicker than `find_first_of`, which calls out
/// per byte; the window keeps a byte that is absent from being sought to the end of the file.
std::size_t findEither(std::string_view text, char one, char other)
{
    constexpr std::size_t window = 128;
    for (std::size_t start = 0; start < text.size(); start += window) {
        const std::string_view part = text.substr(start, window);
        const std::size_t first = part.find(one);
        if (const std::size_t at = std::min(first, part.substr(0, first).find(other));
            at != std::string_view::npos)
            return start + at;
    }
    return text.size();
}

} // namespace

std::string_view takeLine(std::string_view& text)
{
    const std::string_view line = text.substr(0, findEither(text, '\n', '\r'));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    return line;
}

std::string_view firstLineEnding(std::string_view text)
{
    text.remove_prefix(findEither(text, '\n', '\r'));
    return text.starts_with("\r\n") ? "\r\n" : text.starts_with('\r') ? "\r" : "\n";
}

std::string_view stripped(std::string_view text)
{
    if (text.empty() || (isVisibleAscii(text.front()) && isVisibleAscii(text.back())))
        return text;
    while (const std::size_t size = spaceAtStart(text))
        text.remove_prefix(size);
    while (const std::size_t size = spaceAtEnd(text))
        text.remove_suffix(size);
    return text;
}

char asciiTwin(char32_t code)
{
    constexpr char32_t fullWidthShift = 0xFEE0;
    if (code >= U'！' && code <= U'～')
        return static_cast<char>(code - fullWidthShift);
    switch (code) {
    case U'【': return '[';
    case U'】': return ']';
    case U'。': return '.';
    case U'、': return ',';
    case U'“':
    case U'”': return '"';
    default: return 0;
    }
}

bool isComment(std::string_view content)
{
    return content.starts_with('#') || content.starts_with(';');
}

std::string_view trailingComment(std::string_view text)
{
    std::size_t at = findEither(text, '#', ';');
    while (at < text.size() && spaceAtEnd(text.substr(0, at)) == 0)
        at += 1 + findEither(text.substr(at + 1), '#', ';');
    return text.substr(at);
}

std::string_view withoutComment(std::string_view text)
{
    return stripped(text.substr(0, text.size() - trailingComment(text).size()));
}

std::optional<std::string_view> headerName(std::string_view content, Dialect dialect)
{
    if (!content.starts_with('['))
        return std::nullopt;
    const std::size_t end =
        (dialect == Dialect::Aicpu ? content : withoutComment(content)).rfind(']');
    if (end == std::string_view::npos || end == 1)
        return std::nullopt;
    return content.substr(1, end - 1);
}

std::optional<Assignment> splitAssignment(std::string_view content, Dialect dialect)
{
    const std::size_t at = findEither(content, '=', dialect == Dialect::Aicpu ? ':' : '=');
    if (at == content.size())
        return std::nullopt;
    const std::string_view after = content.substr(at + 1);
    return Assignment{stripped(content.substr(0, at)), stripped(after), after};
}

bool standsAlone(std::string_view content)
{
    const std::optional<Assignment> assignment = splitAssignment(content, Dialect::Aicpu);
    return headerName(content, Dialect::Aicpu)
        || (assignment && assignment->key.find('.') != std::string_view::npos);
}

std::vector<std::string_view> listItems(std::string_view text)
{
    std::vector<std::string_view> items;
    if (text.empty())
        return items;
    items.reserve(static_cast<std::size_t>(std::ranges::count(text, ',')) + 1);
    constexpr std::string_view wideComma = "，";
    std::size_t begin = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool wide = text[at] == wideComma.front() && text.substr(at).starts_with(wideComma);
        if (wide || text[at] == ',') {
            items.push_back(stripped(text.substr(begin, at - begin)));
            begin = at + (wide ? wideComma.size() : 1);
        }
    }
    items.push_back(stripped(text.substr(begin)));
    return items;
}

} // namespace opwright::ini

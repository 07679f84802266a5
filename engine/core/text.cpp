#include "core/text.h"

#include <algorithm>
#include <charconv>

namespace opwright {
namespace {

bool continuesCharacter(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

char loweredCharacter(char c)
{
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

/// Whether `edits` insertions, deletions, substitutions or swaps of neighbours can turn `a` into
/// `b`, case aside. The work grows with the power of `edits`, which is never more than three.
bool withinEdits(std::string_view a, std::string_view b, std::size_t edits)
{
    const auto [restOfA, restOfB] =
        std::ranges::mismatch(a, b, {}, loweredCharacter, loweredCharacter);
    a = {restOfA, a.end()};
    b = {restOfB, b.end()};
    const auto [shorter, longer] = std::minmax({a.size(), b.size()});
    if (shorter == 0 || edits == 0 || longer - shorter > edits)
        return longer <= edits;
    const bool swapped = shorter > 1 && loweredCharacter(a[0]) == loweredCharacter(b[1])
        && loweredCharacter(a[1]) == loweredCharacter(b[0]);
    return withinEdits(a.substr(1), b.substr(1), edits - 1)
        || withinEdits(a.substr(1), b, edits - 1) || withinEdits(a, b.substr(1), edits - 1)
        || (swapped && withinEdits(a.substr(2), b.substr(2), edits - 1));
}

std::string enclosed(std::string_view text, char quote, std::string_view escapedQuote)
{
    std::string result(1, quote);
    for (const char c : text) {
        if (c == quote)
            result += escapedQuote;
        else
            result += c;
    }
    return result + quote;
}

} // namespace

std::string_view withoutBom(std::string_view text)
{
    return text.starts_with(utf8Bom) ? text.substr(utf8Bom.size()) : text;
}

bool startsWithUtf16Bom(std::string_view bytes)
{
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

std::string_view trimmed(std::string_view text)
{
    const auto isSpace = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string lowered(std::string_view text)
{
    std::string result(text);
    std::ranges::transform(result, result.begin(), loweredCharacter);
    return result;
}

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> pieces;
    for (;;) {
        const std::size_t end = text.find(separator);
        pieces.push_back(text.substr(0, end));
        if (end == std::string_view::npos)
            return pieces;
        text.remove_prefix(end + 1);
    }
}

std::vector<std::string_view> wordsOf(std::string_view text, std::string_view separators)
{
    std::vector<std::string_view> words;
    for (std::size_t begin = 0; begin < text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, begin), text.size());
        if (end > begin)
            words.push_back(text.substr(begin, end - begin));
        begin = end + 1;
    }
    return words;
}

std::string joined(std::span<const std::string> pieces, std::string_view separator)
{
    std::string result;
    for (const std::string& piece : pieces) {
        if (&piece != pieces.data())
            result += separator;
        result += piece;
    }
    return result;
}

bool containsAny(std::string_view text, std::initializer_list<std::string_view> parts)
{
    return std::ranges::any_of(
        parts, [&](std::string_view part) { return text.find(part) != std::string_view::npos; });
}

bool endsWithAny(std::string_view text, std::initializer_list<std::string_view> endings)
{
    return std::ranges::any_of(endings, [&](std::string_view end) { return text.ends_with(end); });
}

bool isDigits(std::string_view text)
{
    return !text.empty() && std::ranges::all_of(text, isDigit);
}

std::string hexText(std::string_view bytes)
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    for (const unsigned char byte : bytes)
        text += {digits[byte >> 4U], digits[byte & 0xFU]};
    return text;
}

std::optional<std::string> parseHex(std::string_view text)
{
    std::string bytes;
    for (; text.size() >= 2; text.remove_prefix(2)) {
        std::uint8_t byte = 0;
        if (std::from_chars(text.data(), text.data() + 2, byte, 16).ptr != text.data() + 2)
            return std::nullopt;
        bytes += static_cast<char>(byte);
    }
    return text.empty() ? std::optional(std::move(bytes)) : std::nullopt;
}

std::optional<std::int64_t> parseInteger(std::string_view text)
{
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size())
        return std::nullopt;
    return value;
}

std::string withThousands(std::uint64_t value)
{
    std::string digits = std::to_string(value);
    for (std::size_t end = digits.size(); end > 3; end -= 3)
        digits.insert(end - 3, 1, ',');
    return digits;
}

std::string abridged(std::string_view text)
{
    constexpr std::size_t longest = 80;
    std::size_t end = std::min({text.size(), longest, text.find_first_of("\r\n")});
    if (end == text.size())
        return std::string(text);
    while (end > 0 && continuesCharacter(text[end]))
        --end;
    return std::string(text.substr(0, end)) + "…";
}

std::optional<std::string> closestWord(std::string_view word,
                                       std::span<const std::string> candidates)
{
    const std::size_t mostEdits = std::clamp<std::size_t>(word.size() / 3, 1, 3);
    for (std::size_t edits = 0; edits <= mostEdits; ++edits) {
        for (const std::string& candidate : candidates) {
            if (withinEdits(word, candidate, edits))
                return candidate;
        }
    }
    return std::nullopt;
}

std::string csvText(std::string_view text)
{
    std::string cell(text);
    if (cell.find_first_of("=+-@\t\r") == 0 && !parseInteger(cell))
        cell.insert(0, 1, '\'');
    return cell.find_first_of(",\"\r\n") == std::string::npos ? cell : enclosed(cell, '"', "\"\"");
}

std::string shellWord(std::string_view text)
{
    constexpr std::string_view plain =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,:/";
    if (!text.empty() && text.find_first_not_of(plain) == std::string_view::npos)
        return std::string(text);
    return enclosed(text, '\'', "'\\''");
}

std::size_t utf16Length(std::string_view text)
{
    std::size_t units = 0;
    for (const char byte : text) {
        units += continuesCharacter(byte) ? 0 : 1;
        units += static_cast<unsigned char>(byte) >= 0xF0U ? 1 : 0;
    }
    return units;
}

} // namespace opwright

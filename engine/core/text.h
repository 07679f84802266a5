#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace opwright {

inline constexpr std::string_view utf8Bom = "\xEF\xBB\xBF";

std::string_view withoutBom(std::string_view text);
bool startsWithUtf16Bom(std::string_view bytes);
/// Without ASCII white space at either end.
std::string_view trimmed(std::string_view text);
std::string lowered(std::string_view text);
/// Keeps empty pieces: "a,,b" has three, and "" has one.
std::vector<std::string_view> split(std::string_view text, char separator);
/// The pieces between any of the `separators`, without empty ones.
std::vector<std::string_view> wordsOf(std::string_view text, std::string_view separators);
std::string joined(std::span<const std::string> pieces, std::string_view separator);

bool containsAny(std::string_view text, std::initializer_list<std::string_view> parts);
bool endsWithAny(std::string_view text, std::initializer_list<std::string_view> endings);

constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}
/// An ASCII letter, a digit or an underscore.
constexpr bool isNameCharacter(char c)
{
    return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
/// One digit or more, and nothing else.
bool isDigits(std::string_view text);

/// Two hex digits for each byte, and the way back.
std::string hexText(std::string_view bytes);
std::optional<std::string> parseHex(std::string_view text);

/// The whole of `text` as a decimal integer.
std::optional<std::int64_t> parseInteger(std::string_view text);
/// 1234567 as "1,234,567".
std::string withThousands(std::uint64_t value);
/// The start of a user's text, short enough to quote in a message.
std::string abridged(std::string_view text);

/// The candidate that `word` most likely misspells, if any is near enough to suggest.
std::optional<std::string> closestWord(std::string_view word,
                                       std::span<const std::string> candidates);

/// One CSV cell of text: quoted where needed, and never a spreadsheet formula.
std::string csvText(std::string_view text);
/// One word of a POSIX shell command.
std::string shellWord(std::string_view text);

/// How many UTF-16 units the UTF-8 `text` has.
std::size_t utf16Length(std::string_view text);

} // namespace opwright

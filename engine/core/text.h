#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace opwright {

inline constexpr std::string_view utf8Bom = "\xEF\xBB\xBF";

std::string_view withoutBom(std::string_view text);
/// Without ASCII white space at either end.
std::string_view trimmed(std::string_view text);
std::string lowered(std::string_view text);
/// Keeps empty pieces: "a,,b" has three, and "" has one.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string joined(std::span<const std::string> pieces, std::string_view separator);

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

#pragma once

#include "ini/dialect.h"

#include <optional>
#include <string_view>
#include <vector>

/// The pieces of one line. A piece is a view into the text that went in, so it keeps its place.
namespace opwright::ini {

/// Takes the first line and its ending (LF, CRLF or CR) off `text`; gives it without the ending.
std::string_view takeLine(std::string_view& text);
/// The ending of the first line, or LF.
std::string_view firstLineEnding(std::string_view text);

/// Without what Python counts as white space at either end, no-break and CJK spaces included.
std::string_view stripped(std::string_view text);

/// The ASCII character that a Chinese input method turns into `code`, or 0.
char asciiTwin(char32_t code);

/// Whether a stripped line is a comment.
bool isComment(std::string_view content);
/// The end of `text` from a `#` or `;` that follows a space; empty where there is none.
std::string_view trailingComment(std::string_view text);
/// Stripped, and without its trailing comment.
std::string_view withoutComment(std::string_view text);

/// What stands between the first `[` and the last `]` of a stripped line.
std::optional<std::string_view> headerName(std::string_view content, Dialect dialect);

struct Assignment
{
    std::string_view key;
    std::string_view value;
    /// All that follows the delimiter, with its spaces.
    std::string_view afterDelimiter;
};

std::optional<Assignment> splitAssignment(std::string_view content, Dialect dialect);
/// Whether a line that continues a value would make sense as a header or a setting.
bool standsAlone(std::string_view content);

/// The stripped items of a comma list, none for an empty text. A Chinese comma parts items too,
/// so that it is reported once, as what it is.
std::vector<std::string_view> listItems(std::string_view text);

} // namespace opwright::ini

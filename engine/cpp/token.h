#pragma once

#include "core/source_text.h"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace opwright::cpp {

enum class TokenKind : std::uint8_t {
    Identifier, ///< Keywords too.
    Number,
    String,
    Character,
    Punctuator, ///< The longest that fits, so `::` and `>>` are one token each.
    End,        ///< What a `Cursor` gives past its last token.
};

/// Valid as long as the `LexedFile` or `Unit` that it came from.
struct Token
{
    std::string_view text;
    const Source* file = nullptr;
    /// Where it stands in `file`. What a macro's body supplied has the place of the macro's use.
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    /// `hashName(text)` for an identifier, which lets most of them bypass the macro table.
    std::uint16_t hash = 0;
    TokenKind kind = TokenKind::End;
    bool startsLine = false;
    bool afterSpace = false;
    /// It lies in a branch that was kept because its condition could not be decided.
    bool uncertain = false;
    /// A macro's name met within its own expansion, which stays as it is for good.
    bool painted = false;

    const Source& source() const { return *file; }
    Range range() const { return {begin, end}; }
    bool is(std::string_view spelling) const { return text == spelling; }
    bool isIdentifier() const { return kind == TokenKind::Identifier; }
};

using Tokens = std::span<const Token>;

std::uint16_t hashName(std::string_view name);
/// The tokens as text, with one space wherever the source has white space or a comment.
std::string spelling(Tokens tokens);
/// From the first token to the last, or the first alone where the two lie apart.
Range rangeOf(Tokens tokens);

} // namespace opwright::cpp

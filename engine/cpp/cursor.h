#pragma once

#include "cpp/token.h"

#include <vector>

namespace opwright::cpp {

/// A place in a run of tokens. Reading past the end is safe and gives a token of kind `End`.
class Cursor
{
public:
    explicit Cursor(Tokens tokens, std::size_t position = 0)
        : m_tokens(tokens)
        , m_position(position)
    {
    }

    bool atEnd() const { return m_position >= m_tokens.size(); }
    std::size_t position() const { return m_position; }
    void moveTo(std::size_t position) { m_position = position; }

    const Token& peek(std::size_t ahead = 0) const
    {
        return m_position + ahead < m_tokens.size() ? m_tokens[m_position + ahead] : endToken;
    }
    const Token& next() { return atEnd() ? endToken : m_tokens[m_position++]; }
    /// Moves past the next token if it reads `spelling`.
    bool accept(std::string_view spelling)
    {
        const bool found = peek().is(spelling);
        m_position += found ? 1 : 0;
        return found;
    }

    /// The tokens from `start` up to the cursor.
    Tokens since(std::size_t start) const { return m_tokens.subspan(start, m_position - start); }
    Tokens rest() const { return m_tokens.subspan(m_position); }

    /// At `(`, `[` or `{`: moves past its partner, or to the end, and gives what lies between.
    Tokens group();
    /// At `<`: the same for a template's list. It gives up before a `;` or a brace. Where `>>`
    /// closes both this list and one inside it, that token is the last of the result.
    Tokens angleGroup();
    /// Moves past one token, or one whole group.
    void skip();

private:
    static constexpr Token endToken{};

    Tokens m_tokens;
    std::size_t m_position;
};

/// Splits at the commas that lie outside brackets and, with `angles`, outside template lists.
std::vector<Tokens> splitAtCommas(Tokens tokens, bool angles = false);

} // namespace opwright::cpp

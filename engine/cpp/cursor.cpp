#include "cpp/cursor.h"

namespace opwright::cpp {
namespace {

char partnerOf(const Token& token)
{
    if (token.kind != TokenKind::Punctuator)
        return 0;
    switch (token.text.front()) {
    case '(': return ')';
    case '[': return ']';
    case '{': return '}';
    default: return 0;
    }
}

} // namespace

Tokens Cursor::group()
{
    const char close = partnerOf(peek());
    if (close == 0)
        return {};
    const char open = next().text.front();
    const std::size_t start = m_position;
    for (std::size_t depth = 1; m_position < m_tokens.size(); ++m_position) {
        const Token& token = m_tokens[m_position];
        if (token.kind != TokenKind::Punctuator)
            continue;
        if (token.text.front() == open)
            ++depth;
        else if (token.text.front() == close && --depth == 0)
            return m_tokens.subspan(start, m_position++ - start);
    }
    return since(start);
}

Tokens Cursor::angleGroup()
{
    if (!accept("<"))
        return {};
    const std::size_t start = m_position;
    std::size_t depth = 1;
    bool afterName = false;
    while (!atEnd() && !peek().is(";") && !peek().is("{") && !peek().is("}")) {
        const Token& token = peek();
        skip();
        const std::size_t closes = token.is(">>") ? 2 : std::size_t{token.is(">")};
        if (closes >= depth)
            return since(start).first(m_position - start - (depth == 2 ? 0 : 1));
        depth = depth - closes + std::size_t{afterName && token.is("<")};
        afterName = token.isIdentifier();
    }
    return since(start);
}

void Cursor::skip()
{
    if (partnerOf(peek()) != 0)
        group();
    else
        next();
}

std::vector<Tokens> splitAtCommas(Tokens tokens, bool angles)
{
    std::vector<Tokens> pieces;
    Cursor cursor(tokens);
    std::size_t start = 0;
    while (!cursor.atEnd()) {
        if (cursor.peek().is(",")) {
            pieces.push_back(cursor.since(start));
            cursor.next();
            start = cursor.position();
        } else if (angles && cursor.peek().isIdentifier() && cursor.peek(1).is("<")) {
            cursor.next();
            cursor.angleGroup();
        } else {
            cursor.skip();
        }
    }
    if (!tokens.empty())
        pieces.push_back(cursor.since(start));
    return pieces;
}

} // namespace opwright::cpp

#include "cpp/lexer.h"

#include "core/text.h"
#include "cpp/cursor.h"

#include <algorithm>
#include <array>

namespace opwright::cpp {
namespace {

constexpr auto wordBytes = [] {
    std::array<bool, 256> table{};
    for (std::size_t c = 0; c < table.size(); ++c)
        table[c] = isNameCharacter(static_cast<char>(c)) || c == '$' || c >= 0x80;
    return table;
}();

constexpr bool isWordByte(char c)
{
    return wordBytes[static_cast<unsigned char>(c)];
}

class Lexer
{
public:
    explicit Lexer(std::string_view text)
        : m_text(text)
    {
    }

    std::vector<Token> run(const Source* file)
    {
        std::vector<Token> tokens;
        tokens.reserve(std::min(m_text.size() / 6, maxTokens) + 1);
        while (tokens.size() <= maxTokens) {
            const std::size_t previousEnd = m_at;
            const bool newLine = skipSpace();
            if (m_at >= m_text.size())
                break;
            const std::size_t start = m_at;
            const TokenKind kind = readToken();
            m_at = std::min(m_at, m_text.size());
            const std::string_view text = m_text.substr(start, m_at - start);
            tokens.push_back({.text = text,
                              .file = file,
                              .begin = static_cast<std::uint32_t>(start),
                              .end = static_cast<std::uint32_t>(m_at),
                              .hash = hashName(text),
                              .kind = kind,
                              .startsLine = newLine || tokens.empty(),
                              .afterSpace = start != previousEnd});
        }
        return tokens;
    }

private:
    char at(std::size_t ahead = 0) const
    {
        return m_at + ahead < m_text.size() ? m_text[m_at + ahead] : '\0';
    }
    bool atLineEnd() const { return m_at >= m_text.size() || at() == '\n' || at() == '\r'; }

    /// The length of a BOM, a no-break space or an ideographic space, which input methods leave.
    std::size_t wideSpace() const
    {
        for (const std::string_view space : {utf8Bom, {"\xC2\xA0"}, {"\xE3\x80\x80"}}) {
            if (m_text.substr(m_at).starts_with(space))
                return space.size();
        }
        return 0;
    }

    /// At a backslash: moves past it and the line ending that it escapes, if there is one.
    bool skipSplice()
    {
        std::size_t length = 1;
        while (at(length) == ' ' || at(length) == '\t')
            ++length;
        if (at(length) != '\n' && at(length) != '\r')
            return false;
        m_at += length + (at(length) == '\r' && at(length + 1) == '\n' ? 2 : 1);
        return true;
    }

    bool skipComment()
    {
        if (at(1) == '*') {
            m_at = std::min(m_text.find("*/", m_at + 2), m_text.size() - 2) + 2;
            return true;
        }
        if (at(1) != '/')
            return false;
        while (!atLineEnd()) {
            if (at() != '\\' || !skipSplice())
                ++m_at;
        }
        return true;
    }

    /// Tells whether a line ended on the way.
    bool skipSpace()
    {
        bool newLine = false;
        while (m_at < m_text.size()) {
            const auto c = static_cast<unsigned char>(m_text[m_at]);
            if (c <= ' ') {
                newLine = newLine || c == '\n' || c == '\r';
                ++m_at;
            } else if (c >= 0x80 && wideSpace() > 0) {
                m_at += wideSpace();
            } else if ((c != '/' || !skipComment()) && (c != '\\' || !skipSplice())) {
                break;
            }
        }
        return newLine;
    }

    TokenKind readToken()
    {
        const char c = at();
        if (isDigit(c) || (c == '.' && isDigit(at(1))))
            return readNumber();
        if (isWordByte(c))
            return readWord();
        if (c == '"' || c == '\'')
            return readQuoted();
        m_at += punctuatorLength();
        return TokenKind::Punctuator;
    }

    TokenKind readNumber()
    {
        for (++m_at;; ++m_at) {
            const char before = static_cast<char>(m_text[m_at - 1] | 0x20);
            const bool sign = (at() == '+' || at() == '-') && (before == 'e' || before == 'p');
            const bool separator = at() == '\'' && isWordByte(at(1));
            if (!isWordByte(at()) && at() != '.' && !sign && !separator)
                return TokenKind::Number;
        }
    }

    TokenKind readWord()
    {
        const std::size_t start = m_at;
        while (isWordByte(at()) && (static_cast<unsigned char>(at()) < 0x80 || wideSpace() == 0))
            ++m_at;
        if (at() != '"' && at() != '\'')
            return TokenKind::Identifier;
        std::string_view prefix = m_text.substr(start, m_at - start);
        const bool raw = prefix.ends_with('R') && at() == '"';
        prefix.remove_suffix(raw ? 1 : 0);
        if (!prefix.empty() && prefix != "L" && prefix != "u" && prefix != "U" && prefix != "u8")
            return TokenKind::Identifier;
        return raw ? readRawString() : readQuoted();
    }

    TokenKind readQuoted()
    {
        const char quote = m_text[m_at++];
        while (!atLineEnd() && at() != quote) {
            if (at() != '\\')
                ++m_at;
            else if (!skipSplice())
                m_at += 2;
        }
        m_at += at() == quote ? 1 : 0;
        return quote == '"' ? TokenKind::String : TokenKind::Character;
    }

    TokenKind readRawString()
    {
        constexpr std::size_t longestDelimiter = 16;
        const std::size_t length = m_text.substr(m_at + 1, longestDelimiter + 1).find('(');
        if (length == std::string_view::npos)
            return readQuoted();
        const std::string closing = ')' + std::string(m_text.substr(m_at + 1, length)) + '"';
        m_at = std::min(m_text.find(closing, m_at), m_text.size()) + closing.size();
        return TokenKind::String;
    }

    std::size_t punctuatorLength() const
    {
        const char c = at();
        const bool doubled = at(1) == c;
        switch (c) {
        case '<':
        case '>': return (doubled ? 2 : 1) + std::size_t{at(doubled ? 2 : 1) == '='};
        case '-': return doubled || at(1) == '=' || at(1) == '>' ? 2 : 1;
        case '+':
        case '&':
        case '|': return doubled || at(1) == '=' ? 2 : 1;
        case '*':
        case '/':
        case '%':
        case '^':
        case '!':
        case '=': return at(1) == '=' ? 2 : 1;
        case ':':
        case '#': return doubled ? 2 : 1;
        case '.': return doubled && at(2) == '.' ? 3 : 1;
        default: return 1;
        }
    }

    std::string_view m_text;
    std::size_t m_at = 0;
};

} // namespace

std::vector<Token> lex(std::string_view text, const Source* file)
{
    return Lexer(text).run(file);
}

LexedFile::LexedFile(Source source)
    : m_source(std::move(source))
    , m_tooLarge(m_source->bytes().size() > maxSourceBytes)
{
    if (!m_tooLarge)
        m_tokens = lex(m_source->bytes(), &m_source);
    if (m_tokens.size() > maxTokens) {
        m_tooLarge = true;
        m_tokens = std::vector<Token>();
    }
    findDirectives();
    findGuard();
}

void LexedFile::findDirectives()
{
    for (std::size_t i = 0; i < m_tokens.size(); ++i) {
        if (!m_tokens[i].startsLine || !m_tokens[i].is("#"))
            continue;
        const std::size_t start = i;
        while (i + 1 < m_tokens.size() && !m_tokens[i + 1].startsLine)
            ++i;
        m_directives.push_back(tokens().subspan(start, i + 1 - start));
    }
}

void LexedFile::findGuard()
{
    if (m_directives.size() < 3 || m_directives.front().data() != m_tokens.data()
        || &m_directives.back().back() != &m_tokens.back())
        return;
    const Cursor test(m_directives[0]);
    const Cursor definition(m_directives[1]);
    if (!test.peek(1).is("ifndef") || !definition.peek(1).is("define")
        || test.peek(2).text != definition.peek(2).text)
        return;
    int depth = 0;
    for (const Tokens& directive : m_directives) {
        const std::string_view name = Cursor(directive).peek(1).text;
        depth += int{name.starts_with("if")} - int{name == "endif"};
        if ((depth == 0) != (&directive == &m_directives.back())
            || (depth == 1 && name.starts_with("el")))
            return;
    }
    m_guard = test.peek(2).text;
}

} // namespace opwright::cpp

#pragma once

#include "cpp/token.h"

#include <vector>

namespace opwright::cpp {

inline constexpr std::size_t maxSourceBytes = std::size_t{16} << 20U;
/// In one file, and in what a file becomes with its includes and macros.
inline constexpr std::size_t maxTokens = 4'000'000;

/// A file's tokens, without comments. Any bytes can be lexed: a quote left open ends with its
/// line, and a comment left open with the file.
class LexedFile
{
public:
    explicit LexedFile(Source source);
    LexedFile(const LexedFile&) = delete;
    LexedFile& operator=(const LexedFile&) = delete;

    const Source& source() const { return m_source; }
    Tokens tokens() const { return m_tokens; }
    /// Each preprocessing directive from its `#` on, in order; they are part of `tokens()`.
    const std::vector<Tokens>& directives() const { return m_directives; }
    /// The macro of an `#ifndef` that encloses the whole file, or "".
    std::string_view guard() const { return m_guard; }
    /// It is past `maxSourceBytes` or `maxTokens`, and so has no tokens.
    bool tooLarge() const { return m_tooLarge; }

private:
    void findDirectives();
    void findGuard();

    Source m_source;
    std::vector<Token> m_tokens;
    std::vector<Tokens> m_directives;
    std::string_view m_guard;
    bool m_tooLarge = false;
};

/// The tokens of `text`, which must outlive them. Stops after `maxTokens`.
std::vector<Token> lex(std::string_view text, const Source* file = nullptr);

} // namespace opwright::cpp

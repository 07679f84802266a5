#pragma once

#include "cpp/outline.h"

#include <optional>

namespace opwright::check {

using cpp::Token;
using cpp::Tokens;

struct MacroDefinition
{
    const Token* name = nullptr;
    Tokens body;
    bool takesArguments = false;
};

/// One C++ file as it is written, with no macro expanded and no include followed. It is lexed only
/// once a word that is asked for is among its bytes. For one thread.
///
/// Tokens of kind `End` surround the code and each directive, so a rule may look `margin` tokens
/// before and after any token without a check.
class CodeFile
{
public:
    static constexpr std::size_t margin = 12;

    explicit CodeFile(Source source)
        : m_source(std::move(source))
    {
    }
    CodeFile(const CodeFile&) = delete;
    CodeFile& operator=(const CodeFile&) = delete;

    const Source& source() const { return m_source; }
    const std::string& path() const { return m_source->path(); }
    /// Whether `text` is among its bytes, if only in a comment or a longer word.
    bool holds(std::string_view text) const;
    /// What stands between the quotes of each `#include "…"`.
    std::vector<std::string_view> includes() const;

    /// Without directives and `#if 0` branches. What other conditions enclose is `uncertain`.
    Tokens code() const { return lexed().code; }
    Tokens directives() const { return lexed().directives; }
    const std::vector<MacroDefinition>& macros() const { return lexed().macros; }
    /// Where the identifier `name` stands in the code.
    std::vector<const Token*> uses(std::string_view name) const;
    /// The same, and in directives too.
    std::vector<const Token*> mentions(std::string_view name) const;
    bool inDirective(const Token* token) const { return token >= directives().data(); }

    const cpp::Outline& outline() const;
    /// Null outside every function.
    const cpp::Declared* functionAround(const Token* token) const;

private:
    struct Lexed
    {
        std::vector<Token> tokens;
        Tokens code;
        Tokens directives;
        std::vector<MacroDefinition> macros;
        /// Chains of the identifiers by hash, as indices of `tokens`; 0 ends a chain.
        std::vector<std::uint32_t> first;
        std::vector<std::uint32_t> next;
    };

    const Lexed& lexed() const;

    Source m_source;
    mutable std::optional<Lexed> m_lexed;
    mutable std::optional<cpp::Outline> m_outline;
};

using CodeFiles = std::vector<const CodeFile*>;

/// A token, with the file that can say more of it.
struct Use
{
    const CodeFile* file = nullptr;
    const Token* token = nullptr;
};

/// Each of `names` in the code of `files`, where `(` or `<` follows it.
std::vector<Use> callsIn(const CodeFiles& files, std::initializer_list<std::string_view> names);
/// Whether the code or a directive of one of `files` has one of `names`.
bool mentionedIn(const CodeFiles& files, std::initializer_list<std::string_view> names);

} // namespace opwright::check

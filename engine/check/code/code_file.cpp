#include "check/code/code_file.h"

#include "core/text.h"
#include "cpp/lexer.h"

#include <algorithm>
#include <cstring>

namespace opwright::check {
namespace {

constexpr std::size_t chainCount = 1024;

/// Follows `#if` and its like, of which it decides only `#if 0` and an include guard.
class Branches
{
public:
    bool dead() const { return !m_open.empty() && m_open.back().dead; }
    bool uncertain() const { return !m_open.empty() && m_open.back().uncertain; }

    /// `following` are the tokens after the directive.
    void obey(Tokens directive, Tokens following)
    {
        const std::string_view word = directive.size() > 1 ? directive[1].text : "";
        if (word.starts_with("if")) {
            const bool never = word == "if" && directive.size() == 3 && directive[2].is("0");
            const bool guard = word == "ifndef" && directive.size() == 3 && following.size() > 3
                && following[1].is("define") && following[2].is(directive[2].text)
                && following[3].startsLine;
            m_open.push_back({dead() || never, uncertain() || !(never || guard), never});
        } else if (!m_open.empty() && (word == "else" || word == "elif" || word == "endif")) {
            const bool wasNever = m_open.back().never;
            m_open.pop_back();
            if (word != "endif")
                m_open.push_back({dead(), uncertain() || !wasNever || word == "elif", false});
        }
    }

private:
    struct Branch
    {
        bool dead = false;
        bool uncertain = false;
        bool never = false;
    };

    std::vector<Branch> m_open;
};

/// Moves the live code of `tokens` to their front, and gives the live directives, each with `end`
/// after it.
std::vector<Token> takeDirectives(std::vector<Token>& tokens, const Token& end)
{
    std::vector<Token> directives;
    Branches branches;
    std::size_t kept = 0;
    for (std::size_t at = 0; at < tokens.size();) {
        if (!tokens[at].startsLine || !tokens[at].is("#")) {
            tokens[kept] = tokens[at++];
            tokens[kept].uncertain = branches.uncertain();
            kept += branches.dead() ? 0 : 1;
            continue;
        }
        const std::size_t start = at++;
        while (at < tokens.size() && !tokens[at].startsLine)
            ++at;
        const Tokens directive = Tokens(tokens).subspan(start, at - start);
        branches.obey(directive, Tokens(tokens).subspan(at));
        if (!branches.dead()) {
            directives.insert(directives.end(), directive.begin(), directive.end());
            directives.push_back(end);
        }
    }
    tokens.resize(kept);
    return directives;
}

std::vector<MacroDefinition> macrosAmong(Tokens directives)
{
    std::vector<MacroDefinition> macros;
    for (const Token& token : directives) {
        const Token* name = &token + 2;
        if (!token.startsLine || !name[-1].is("define") || !name->isIdentifier())
            continue;
        const Token* end = name + 1;
        while (end->kind != cpp::TokenKind::End)
            ++end;
        macros.push_back({name, {name + 1, end}, name[1].is("(") && !name[1].afterSpace});
    }
    return macros;
}

} // namespace

bool CodeFile::holds(std::string_view text) const
{
    const std::string_view bytes = m_source->bytes();
    return ::memmem(bytes.data(), bytes.size(), text.data(), text.size()) != nullptr;
}

std::vector<std::string_view> CodeFile::includes() const
{
    const std::string_view bytes = withoutBom(m_source->bytes());
    std::vector<std::string_view> names;
    for (std::size_t at = bytes.find('#'); at != std::string_view::npos;
         at = bytes.find('#', at + 1)) {
        std::size_t start = at;
        while (start > 0 && (bytes[start - 1] == ' ' || bytes[start - 1] == '\t'))
            --start;
        if (start > 0 && bytes[start - 1] != '\n' && bytes[start - 1] != '\r')
            continue;
        std::string_view rest = trimmed(bytes.substr(at + 1, 300));
        if (!rest.starts_with("include"))
            continue;
        rest = trimmed(rest.substr(std::string_view("include").size()));
        if (rest.starts_with('"'))
            names.push_back(rest.substr(1, rest.find('"', 1) - 1));
    }
    return names;
}

const CodeFile::Lexed& CodeFile::lexed() const
{
    if (m_lexed)
        return *m_lexed;
    Lexed& file = m_lexed.emplace();
    std::vector<Token> code = cpp::lex(m_source->bytes(), &m_source);
    const auto size = static_cast<std::uint32_t>(m_source->bytes().size());
    const Token end{.file = &m_source, .begin = size, .end = size};
    const std::vector<Token> directives = takeDirectives(code, end);
    std::vector<Token>& tokens = file.tokens;
    tokens.reserve(code.size() + directives.size() + 3 * margin);
    for (const Tokens part : {Tokens(code), Tokens(directives), Tokens()}) {
        tokens.resize(tokens.size() + margin, end);
        tokens.insert(tokens.end(), part.begin(), part.end());
    }
    file.code = Tokens(tokens).subspan(margin, code.size());
    file.directives = Tokens(tokens).subspan(code.size() + 2 * margin, directives.size());
    file.macros = macrosAmong(file.directives);

    file.first.resize(chainCount);
    file.next.resize(tokens.size());
    for (std::size_t index = tokens.size(); index-- > 0;) {
        if (tokens[index].isIdentifier())
            file.next[index] = std::exchange(file.first[tokens[index].hash % chainCount], index);
    }
    return file;
}

std::vector<const Token*> CodeFile::mentions(std::string_view name) const
{
    std::vector<const Token*> found;
    if (!m_lexed && !holds(name))
        return found;
    const Lexed& file = lexed();
    for (auto at = file.first[cpp::hashName(name) % chainCount]; at != 0; at = file.next[at]) {
        if (file.tokens[at].is(name))
            found.push_back(&file.tokens[at]);
    }
    return found;
}

std::vector<const Token*> CodeFile::uses(std::string_view name) const
{
    std::vector<const Token*> found = mentions(name);
    std::erase_if(found, [this](const Token* token) { return inDirective(token); });
    return found;
}

const cpp::Outline& CodeFile::outline() const
{
    return m_outline ? *m_outline : m_outline.emplace(code());
}

const cpp::Declared* CodeFile::functionAround(const Token* token) const
{
    for (const cpp::Declared& each : outline().all()) {
        if (each.kind == cpp::Declared::Kind::Function && each.name <= token && !each.body.empty()
            && token <= &each.body.back())
            return &each;
    }
    return nullptr;
}

std::vector<Use> callsIn(const CodeFiles& files, std::initializer_list<std::string_view> names)
{
    std::vector<Use> calls;
    for (const CodeFile* file : files) {
        for (const std::string_view name : names) {
            for (const Token* token : file->uses(name)) {
                if (token[1].is("(") || token[1].is("<"))
                    calls.push_back({file, token});
            }
        }
    }
    return calls;
}

bool mentionedIn(const CodeFiles& files, std::initializer_list<std::string_view> names)
{
    return std::ranges::any_of(files, [&](const CodeFile* file) {
        return std::ranges::any_of(
            names, [&](std::string_view name) { return !file->mentions(name).empty(); });
    });
}

} // namespace opwright::check

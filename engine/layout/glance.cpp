#include "layout/glance.h"

#include "core/text.h"
#include "cpp/lexer.h"
#include "layout/source/tiling_macros.h"

#include <algorithm>
#include <cstring>

namespace opwright::layout {
namespace {

/// Calls `visit` with the first tokens after each `word`.
template <class Visit>
void afterEach(std::string_view text, std::string_view word, Visit visit)
{
    constexpr std::size_t window = 200;
    const char* const end = text.data() + text.size();
    for (const char* at = text.data();;) {
        at = static_cast<const char*>(::memmem(at, end - at, word.data(), word.size()));
        if (at == nullptr)
            return;
        const bool starts = at == text.data() || !isNameCharacter(at[-1]);
        at += word.size();
        if (starts && at != end && !isNameCharacter(*at)) {
            const std::string_view rest = text.substr(at - text.data(), window);
            visit(cpp::lex(rest.substr(0, std::min(rest.find_first_of("{;=,>"), window) + 1)));
        }
    }
}

/// The name in what follows `struct`, if a body or bases come after it.
std::string_view definedName(const std::vector<cpp::Token>& tokens)
{
    for (std::size_t i = 1; i < tokens.size(); ++i) {
        if (tokens[i].is("{") || tokens[i].is(":") || tokens[i].is("final"))
            return tokens[i - 1].isIdentifier() ? tokens[i - 1].text : "";
    }
    return {};
}

} // namespace

Glance glanceAt(std::string_view text)
{
    Glance glance;
    using List = std::vector<cpp::Token>;
    for (const std::string_view keyword : {"struct", "class", "union", "enum"}) {
        afterEach(text, keyword, [&](const List& tokens) {
            const std::string_view name = definedName(tokens);
            if (!name.empty())
                glance.types.emplace_back(name);
            glance.holdsTiling = glance.holdsTiling || name.ends_with("TilingData");
        });
    }
    afterEach(text, beginMacro, [&](const List& tokens) {
        glance.holdsTiling = true;
        if (tokens.size() > 1)
            glance.types.emplace_back(tokens[1].text);
    });
    afterEach(text, "using", [&](const List& tokens) {
        if (tokens.size() == 2 && tokens[1].is("="))
            glance.types.emplace_back(tokens[0].text);
    });
    afterEach(text, "typedef", [&](const List& tokens) {
        if (tokens.size() > 2 && tokens.back().is(";"))
            glance.types.emplace_back(tokens[tokens.size() - 2].text);
        if (tokens.empty() || !tokens.back().is("{"))
            return;
        // `typedef struct {…} Name;`
        const std::string_view rest = text.substr(tokens.back().text.data() - text.data(), 1 << 14);
        const List tail = cpp::lex(rest.substr(std::min(rest.find('}'), rest.size()), 100));
        if (tail.size() > 1) {
            glance.types.emplace_back(tail[1].text);
            glance.holdsTiling = glance.holdsTiling || tail[1].text.ends_with("TilingData");
        }
    });
    std::ranges::sort(glance.types);
    glance.types.erase(std::ranges::unique(glance.types).begin(), glance.types.end());
    return glance;
}

} // namespace opwright::layout

#include "check/code/syntax.h"

#include "cpp/cursor.h"

#include <algorithm>

namespace opwright::check {
namespace {

/// A search for a bracket gives up this far off, which keeps unbalanced files linear.
constexpr std::ptrdiff_t farthestBracket = 20'000;

bool isEnd(const Token& token)
{
    return token.kind == cpp::TokenKind::End;
}

/// 1 for an opening bracket, -1 for a closing one.
int depthChange(const Token& token)
{
    if (token.kind != cpp::TokenKind::Punctuator)
        return 0;
    switch (token.text.front()) {
    case '(':
    case '[':
    case '{': return 1;
    case ')':
    case ']':
    case '}': return -1;
    default: return 0;
    }
}

void addAlternatives(Tokens value, int depth, std::vector<Tokens>& found)
{
    constexpr int deepest = 32;
    while (value.size() > 2 && value.front().is("(") && closingOf(value.data()) == &value.back())
        value = value.subspan(1, value.size() - 2);
    std::size_t question = 0;
    int open = 0;
    for (cpp::Cursor cursor(value); !cursor.atEnd() && depth < deepest; cursor.skip()) {
        if (cursor.peek().is("?") && open++ == 0)
            question = cursor.position();
        if (cursor.peek().is(":") && --open == 0) {
            addAlternatives(cursor.since(question + 1), depth + 1, found);
            addAlternatives(cursor.rest().subspan(1), depth + 1, found);
            return;
        }
    }
    found.push_back(value);
}

} // namespace

bool isAnyOf(const Token& token, std::initializer_list<std::string_view> spellings)
{
    return std::ranges::find(spellings, token.text) != spellings.end();
}

const Token* closingOf(const Token* open)
{
    const Token* at = open;
    for (int depth = 0; !isEnd(*at) && at - open < farthestBracket; ++at) {
        depth += depthChange(*at);
        if (depth == 0)
            break;
    }
    return at;
}

const Token* openingAround(const Token* token)
{
    const Token* at = isEnd(*token) ? token : token - 1;
    for (int depth = 0; !isEnd(*at) && token - at < farthestBracket; --at) {
        depth += depthChange(*at);
        if (depth > 0)
            break;
    }
    return at;
}

Call callAt(const Token* name)
{
    constexpr std::ptrdiff_t longestTemplateList = 64;
    Call call{.end = name + 1};
    const Token* open = name + 1;
    if (open->is("<")) {
        while (!isEnd(*open) && !isAnyOf(*open, {"(", ";"}) && open - name < longestTemplateList)
            ++open;
        if (!isAnyOf(open[-1], {">", ">>"}))
            return call;
        call.templateArguments = {name + 2, open - 1};
    }
    if (!open->is("("))
        return call;
    const Token* close = closingOf(open);
    call.arguments = cpp::splitAtCommas({open + 1, close});
    call.end = isEnd(*close) ? close : close + 1;
    return call;
}

Tokens expressionFrom(const Token* first)
{
    const Token* at = first;
    for (int depth = 0; !isEnd(*at) && at - first < farthestBracket; ++at) {
        depth += depthChange(*at);
        if (depth < 0 || (depth == 0 && isAnyOf(*at, {";", ","})))
            break;
    }
    return {first, at};
}

bool isMember(const Token* name)
{
    return name[-1].is(".") || name[-1].is("->");
}

const Token* chainStart(const Token* member)
{
    const Token* at = member;
    while (isMember(at) || at[-1].is("::")) {
        const Token* before = at - 2;
        while (isAnyOf(*before, {")", "]"}))
            before = openingAround(before) - 1;
        if (!before->isIdentifier())
            break;
        at = before;
    }
    return at;
}

bool isDeclaredAt(const Token* name)
{
    const Token* type = name - 1;
    const bool indirect = isAnyOf(*type, {"*", "&", ">", ">>"});
    if (indirect && !isAnyOf(name[1], {"=", ";", ",", ")", "{"}))
        return false;
    if (isAnyOf(*type, {"*", "&"}))
        --type;
    if (isAnyOf(*type, {">", ">>"}))
        return name[1].is("=") || name[1].is("{") || type != name - 1;
    if (!type->isIdentifier()
        || isAnyOf(*type, {"return", "case", "else", "new", "delete", "do", "and", "or", "not"}))
        return false;
    // `a * b` multiplies, unless a declaration can begin before `a`.
    while (type[-1].is("::") && type[-2].isIdentifier())
        type -= 2;
    return !indirect || isEnd(type[-1])
        || isAnyOf(type[-1], {";", "{", "}", ":", "const", "static", "constexpr", "__gm__"})
        || isAnyOf(*type, {"const", "auto"}) || name[1].is("=");
}

Tokens typeBefore(const Token* name)
{
    const Token* first = name;
    while (name - first < std::ptrdiff_t{CodeFile::margin}
           && (first[-1].isIdentifier() || isAnyOf(first[-1], {"*", "&", "::", "<", ">", ">>"})))
        --first;
    return {first, name};
}

const Token* assignedName(const Token* first)
{
    return first[-1].is("=") && first[-2].isIdentifier() ? first - 2 : nullptr;
}

Tokens withoutCast(Tokens value)
{
    const Call cast = !value.empty() && value[0].is("static_cast") ? callAt(value.data()) : Call();
    return cast.arguments.size() == 1 && cast.end == value.data() + value.size() ? cast.arguments[0]
                                                                                 : value;
}

std::vector<Tokens> alternativesOf(Tokens value)
{
    std::vector<Tokens> found;
    addAlternatives(value, 0, found);
    return found;
}

} // namespace opwright::check

#include "cpp/statement.h"

namespace opwright::cpp {
namespace {

/// Moves past each `if (…)`, `for (…)` and the like that leads a statement. Gives what each is.
void skipStatementHeads(Cursor& cursor, std::vector<std::string_view>& heads)
{
    while (cursor.peek().is("if") || cursor.peek().is("for") || cursor.peek().is("while")
           || cursor.peek().is("switch") || cursor.peek().is("do")) {
        heads.push_back(cursor.next().text);
        if (heads.back() == "do")
            continue;
        // `constexpr`, or a macro that holds the whole condition.
        if (cursor.peek().isIdentifier())
            cursor.next();
        if (cursor.peek().is("("))
            cursor.group();
    }
}

void skipPlainStatement(Cursor& cursor)
{
    if (cursor.peek().is("{")) {
        cursor.group();
        return;
    }
    const bool isLabel = cursor.peek().is("case") || cursor.peek().is("default");
    while (!cursor.atEnd() && !cursor.accept(isLabel ? ":" : ";"))
        cursor.skip();
}

} // namespace

Tokens nextStatement(Cursor& cursor)
{
    const std::size_t start = cursor.position();
    std::vector<std::string_view> heads;
    for (bool goesOn = true; goesOn;) {
        skipStatementHeads(cursor, heads);
        skipPlainStatement(cursor);
        for (goesOn = false; !goesOn && !heads.empty(); heads.pop_back()) {
            if (heads.back() == "do")
                skipPlainStatement(cursor);
            goesOn = heads.back() == "if" && cursor.accept("else");
        }
    }
    return cursor.since(start);
}

} // namespace opwright::cpp

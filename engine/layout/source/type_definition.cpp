#include "layout/source/type_definition.h"

#include "layout/source/declarator.h"

namespace opwright::layout {
namespace {

bool isTypeKeyword(const Token& token)
{
    return token.is("struct") || token.is("class") || token.is("enum") || token.is("union");
}

/// Reads what stands between the keyword and the bases.
void readTypeName(cpp::Cursor& cursor, Symbol& symbol)
{
    Declarator& declarator = symbol.declarator;
    for (;;) {
        if (readAttribute(cursor, declarator.attributes) || cursor.accept("final"))
            continue;
        if (cursor.accept("::")) {
            declarator.name = nullptr;
        } else if (cursor.peek().isIdentifier() && !isTypeKeyword(cursor.peek())) {
            // A word before the name is a macro that was never defined, and may be an attribute.
            if (declarator.name != nullptr)
                declarator.attributes.unsupported = declarator.name;
            declarator.name = &cursor.next();
            symbol.overloaded = cursor.peek().is("<");
            cursor.angleGroup();
            if (cursor.peek().is("(") && declarator.attributes.unsupported == nullptr)
                cursor.group();
        } else {
            symbol.overloaded = symbol.overloaded && declarator.name != nullptr;
            return;
        }
    }
}

} // namespace

bool skipTypeKeyword(cpp::Cursor& cursor)
{
    std::size_t ahead = 0;
    while (ahead < 4 && isSpecifier(cursor.peek(ahead)))
        ++ahead;
    if (!isTypeKeyword(cursor.peek(ahead)))
        return false;
    const bool scoped = cursor.peek(ahead).is("enum") && isTypeKeyword(cursor.peek(ahead + 1));
    cursor.moveTo(cursor.position() + ahead + (scoped ? 2 : 1));
    return true;
}

std::optional<Symbol> readTypeDefinition(cpp::Cursor& cursor)
{
    cpp::Cursor ahead = cursor;
    if (!skipTypeKeyword(ahead))
        return std::nullopt;
    Symbol symbol{.keyword = &cursor.peek()};
    while (!isTypeKeyword(*symbol.keyword))
        ++symbol.keyword;
    const bool isEnum = symbol.keyword->is("enum");
    symbol.kind = isEnum ? Symbol::Kind::Enum : Symbol::Kind::Record;
    readTypeName(ahead, symbol);
    if (ahead.accept(":")) {
        const std::size_t start = ahead.position();
        while (!ahead.atEnd() && !ahead.peek().is("{") && !ahead.peek().is(";")
               && !isTypeKeyword(ahead.peek()))
            ahead.skip();
        symbol.declarator.type = ahead.since(start);
    }
    const bool opaqueEnum = isEnum && !symbol.declarator.type.empty() && ahead.peek().is(";");
    if (!ahead.peek().is("{") && !opaqueEnum)
        return std::nullopt;
    symbol.body = ahead.group();
    while (ahead.peek().text.starts_with("__attribute")
           && readAttribute(ahead, symbol.declarator.attributes)) {
    }
    if (ahead.peek().isIdentifier() && ahead.peek().text.starts_with("__"))
        symbol.declarator.attributes.unsupported = &ahead.peek();
    symbol.declarator.whole = ahead.since(cursor.position());
    cursor = ahead;
    return symbol;
}

bool isScopedEnum(const Symbol& enumeration)
{
    return isTypeKeyword(enumeration.keyword[1]);
}

void addEnumerators(Symbol& enumeration, SymbolTable& table)
{
    enumeration.inner = &table.addScope({}, enumeration.scope);
    Tokens initialiser;
    std::int64_t steps = 0;
    for (const Tokens entry : cpp::splitAtCommas(enumeration.body)) {
        cpp::Cursor cursor(entry);
        if (!cursor.peek().isIdentifier())
            continue;
        const Token& name = cursor.next();
        Attributes ignored;
        readAttributes(cursor, ignored);
        if (cursor.accept("=")) {
            initialiser = cursor.rest();
            steps = 0;
        }
        Symbol& constant =
            table.add(*enumeration.inner,
                      {.declarator = {.name = &name,
                                      .initialiser = initialiser,
                                      // Its value follows from all that comes before it.
                                      .whole = {enumeration.keyword, &entry.back() + 1}},
                       .steps = steps++});
        if (!isScopedEnum(enumeration))
            enumeration.scope->symbols.try_emplace(name.text, &constant);
    }
}

} // namespace opwright::layout

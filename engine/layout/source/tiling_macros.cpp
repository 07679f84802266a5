#include "layout/source/tiling_macros.h"

#include "layout/source/declarator.h"

namespace opwright::layout {

bool isFieldMacro(const Token& token)
{
    return token.is(fieldMacro) || token.is(arrayMacro) || token.is(structMacro);
}

std::vector<std::string> tilingMacroNames()
{
    return {std::string(beginMacro), std::string(endMacro),    std::string(fieldMacro),
            std::string(arrayMacro), std::string(structMacro), "REGISTER_TILING_DATA_CLASS"};
}

Symbol readMacroStruct(cpp::Cursor& cursor)
{
    const std::size_t start = cursor.position();
    Symbol symbol{.kind = Symbol::Kind::Record, .keyword = &cursor.next()};
    const Tokens name = cursor.group();
    if (name.size() == 1 && name[0].isIdentifier())
        symbol.declarator.name = name.data();
    const std::size_t bodyStart = cursor.position();
    while (!cursor.atEnd() && !cursor.peek().is(endMacro) && !cursor.peek().is(beginMacro)
           && !cursor.peek().is("}"))
        cursor.skip();
    symbol.body = cursor.since(bodyStart);
    // The closing macro is only `};`, and some headers write that instead.
    if (!cursor.accept(endMacro) && cursor.peek().is("}") && cursor.peek(1).is(";"))
        cursor.next();
    symbol.declarator.whole = cursor.since(start);
    return symbol;
}

std::optional<Declarator> readMacroField(cpp::Cursor& cursor)
{
    const Token& macro = cursor.peek();
    if (!isFieldMacro(macro))
        return std::nullopt;
    const std::size_t start = cursor.position();
    cursor.next();
    const std::vector<Tokens> arguments = cpp::splitAtCommas(cursor.group());
    cursor.accept(";");
    Declarator field;
    const bool array = macro.is(arrayMacro);
    if (arguments.size() == (array ? 3U : 2U) && !arguments[0].empty() && !arguments[1].empty()
        && arguments.back().size() == 1 && arguments.back()[0].isIdentifier()) {
        field = typeDeclarator(arguments[0]);
        field.name = arguments.back().data();
        if (array)
            field.lengths.insert(field.lengths.begin(), arguments[1]);
    }
    field.whole = cursor.since(start);
    return field;
}

} // namespace opwright::layout

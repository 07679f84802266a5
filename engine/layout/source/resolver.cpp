#include "layout/source/resolver.h"

#include "core/text.h"
#include "layout/source/declarations.h"
#include "layout/source/tiling_macros.h"

namespace opwright::layout {

Resolver::Resolver(cpp::Unit unit, Elsewhere elsewhere, int depth)
    : m_unit(std::move(unit))
    , m_table(readDeclarations(m_unit.tokens))
    , m_shared{m_unit, m_table, m_names, m_types, m_constants, m_structs, m_uncertainty, {0, depth}}
    , m_types(m_shared, std::move(elsewhere))
{
    m_names.followDirectives();
}

std::optional<Known<Type>> Resolver::definedType(const QualifiedName& name)
{
    Symbol* symbol = m_names.findAnywhere(name);
    if (symbol == nullptr)
        return std::nullopt;
    return m_types.symbolType(*symbol, std::nullopt, *symbol->scope);
}

Known<Type> Resolver::typeNamed(const Source& text)
{
    const std::vector<Token> tokens = cpp::lex(text->bytes(), &text);
    cpp::Cursor cursor(tokens);
    Lookup lookup = m_names.lookUp(cursor, m_table.global(), true);
    if (lookup.symbol == nullptr && !lookup.name.empty())
        lookup.symbol = m_names.findAnywhere(lookup.name);
    if (lookup.symbol == nullptr || !cursor.atEnd())
        return unknown(text->bytes(), Message::tr("unknown type '{}'", abridged(text->bytes())));
    return m_types.symbolType(*lookup.symbol, lookup.arguments, *lookup.symbol->scope);
}

std::vector<StructPtr> Resolver::mainStructs()
{
    std::vector<StructPtr> structs;
    for (Symbol* symbol : m_table.types) {
        const Tokens whole = symbol->declarator.whole;
        if (!whole.empty() && m_unit.inMainFile(whole.front()))
            collectStructs(*symbol, structs);
    }
    return structs;
}

void Resolver::collectStructs(Symbol& symbol, std::vector<StructPtr>& structs)
{
    const Declarator& head = symbol.declarator;
    if (symbol.kind == Symbol::Kind::Alias && head.name != nullptr && !symbol.parameters
        && !head.type.empty() && head.type.back().text.ends_with('>')) {
        const Known<Type> type = m_types.symbolType(symbol, std::nullopt, *symbol.scope);
        if (type && type->nested && type->dimensions.empty() && type->nested->complete()) {
            Struct instance = *type->nested;
            instance.name = head.name->text;
            instance.scope = scopeName(*symbol.scope);
            instance.source = head.whole.front().source();
            instance.range = instance.nameRange = cpp::rangeOf(head.whole);
            structs.push_back(std::make_shared<const Struct>(std::move(instance)));
        }
    }
    if (symbol.kind != Symbol::Kind::Record
        || (head.name == nullptr && !symbol.keyword->is(beginMacro)))
        return;
    const cpp::Descent descent(m_shared.budget.depth);
    const Known<Body*> body = m_structs.bodyOf(symbol, std::nullopt, *symbol.scope);
    if (!body) {
        structs.push_back(StructBuilder::refused(symbol, body.error()));
        return;
    }
    structs.push_back(m_structs.structOf(symbol, **body).value());
    for (Symbol* inner : (*body)->scope->declared) {
        if (inner->kind == Symbol::Kind::Record)
            collectStructs(*inner, structs);
    }
}

} // namespace opwright::layout

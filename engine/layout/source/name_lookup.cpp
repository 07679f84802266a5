#include "layout/source/name_lookup.h"

#include "core/text.h"
#include "layout/source/struct_builder.h"
#include "layout/source/tiling_macros.h"
#include "layout/source/type_resolver.h"

#include <algorithm>
#include <ranges>

namespace opwright::layout {
namespace {

bool scopeEndsWith(const Scope* scope, std::span<const std::string_view> qualifiers)
{
    for (const std::string_view part : std::views::reverse(qualifiers)) {
        if (scope == nullptr || scope->name != part)
            return false;
        scope = scope->parent;
    }
    return true;
}

} // namespace

std::string nameText(const QualifiedName& name)
{
    return joined(std::vector<std::string>(name.begin(), name.end()), "::");
}

void NameLookup::followDirectives()
{
    for (const Directive& directive : m_shared.table.directives) {
        cpp::Cursor cursor(directive.name);
        const Symbol* target = lookUp(cursor, *directive.scope, true).symbol;
        if (target != nullptr && target->kind == Symbol::Kind::Namespace)
            m_imports.add(*directive.scope, *target->inner);
    }
}

Lookup NameLookup::lookUp(cpp::Cursor& cursor, Scope& scope, bool asType)
{
    Lookup lookup;
    Scope* within = cursor.accept("::") ? &m_shared.table.global() : nullptr;
    while (cursor.peek().isIdentifier()) {
        const Token& part = cursor.next();
        if (within != nullptr)
            lookup.symbol = findIn(*within, part.text, nullptr);
        else
            lookup.symbol = lookup.name.empty() ? findOutwards(part, scope) : nullptr;
        lookup.name.push_back(part.text);
        const bool isTemplate = lookup.symbol != nullptr ? lookup.symbol->parameters.has_value()
                                                         : lookup.name.front() == "std";
        lookup.arguments.reset();
        if (cursor.peek().is("<") && (asType || isTemplate))
            lookup.arguments = cursor.angleGroup();
        if (!cursor.accept("::"))
            break;
        within = innerScope(lookup, scope);
    }
    return lookup;
}

Symbol* NameLookup::findOutwards(const Token& name, Scope& scope)
{
    // What is declared later counts only where nothing earlier has the name.
    for (const Token* before : {&name, static_cast<const Token*>(nullptr)}) {
        for (Scope* level = &scope; level != nullptr; level = level->parent) {
            if (Symbol* symbol = findIn(*level, name.text, before))
                return symbol;
        }
    }
    return nullptr;
}

Symbol* NameLookup::findIn(Scope& scope, std::string_view name, const Token* before)
{
    const auto own = [&](Scope& level) -> Symbol* {
        const auto found = level.symbols.find(name);
        if (found == level.symbols.end()
            || (before != nullptr && !std::less()(found->second->declarator.name, before)))
            return nullptr;
        return followImport(found->second);
    };
    Symbol* symbol = own(scope);
    return symbol != nullptr ? symbol : m_imports.find(scope, name, std::ref(own), m_shared.budget);
}

Symbol* NameLookup::followImport(Symbol* symbol)
{
    if (symbol->kind != Symbol::Kind::Import)
        return symbol;
    const cpp::Descent descent(m_shared.budget.depth);
    if (symbol->inProgress || !m_shared.budget.spend(1))
        return nullptr;
    symbol->inProgress = true;
    cpp::Cursor cursor(symbol->declarator.type);
    Symbol* target = lookUp(cursor, *symbol->scope, true).symbol;
    symbol->inProgress = false;
    return target;
}

Scope* NameLookup::innerScope(const Lookup& lookup, Scope& from)
{
    Symbol* symbol = lookup.symbol;
    if (symbol == nullptr || symbol->inner != nullptr)
        return symbol != nullptr ? symbol->inner : nullptr;
    if (symbol->kind == Symbol::Kind::Record) {
        const Known<Body*> body = m_shared.structs.bodyOf(*symbol, lookup.arguments, from);
        if (!body)
            return nullptr;
        // Laying it out makes the names of its bases visible.
        if (!symbol->declarator.type.empty())
            std::ignore = m_shared.structs.structOf(*symbol, **body);
        return (*body)->scope;
    }
    if (symbol->declarator.definedType != nullptr && symbol->declarator.definedType->inner)
        return symbol->declarator.definedType->inner;
    const Known<Type> type = m_shared.types.symbolType(*symbol, lookup.arguments, from);
    return m_shared.structs.scopeOf(type ? type->nested.get() : nullptr);
}

Symbol* NameLookup::findAnywhere(const QualifiedName& name)
{
    if (m_typesByName.empty()) {
        for (Symbol* symbol : m_shared.table.types) {
            if (symbol->declarator.name != nullptr)
                m_typesByName.emplace(symbol->declarator.name->text, symbol);
        }
    }
    const auto qualifiers = std::span(name).first(name.size() - 1);
    Symbol* best = nullptr;
    const auto [first, last] = m_typesByName.equal_range(name.back());
    for (auto entry = first; entry != last && m_shared.budget.spend(1); ++entry) {
        Symbol* symbol = entry->second;
        // The generated header moves the macro structs to `AscendC::tiling`.
        const bool generated = symbol->keyword != nullptr && symbol->keyword->is(beginMacro)
            && !qualifiers.empty()
            && (qualifiers.back() == "tiling" || qualifiers.back() == "AscendC");
        if ((generated || scopeEndsWith(symbol->scope, qualifiers)) && !symbol->inProgress
            && (best == nullptr || symbol->declarator.name < best->declarator.name))
            best = symbol;
    }
    return best;
}

} // namespace opwright::layout

#include "layout/source/symbols.h"

namespace opwright::layout {

Scope& SymbolTable::addScope(std::string_view name, Scope* parent)
{
    return scopes.emplace_back(Scope{.name = name, .parent = parent});
}

Symbol& SymbolTable::add(Scope& scope, Symbol symbol)
{
    Symbol& added = symbols.emplace_back(std::move(symbol));
    added.scope = &scope;
    scope.declared.push_back(&added);
    if (const Token* name = added.declarator.name) {
        const auto [entry, isNew] = scope.symbols.try_emplace(name->text, &added);
        if (!isNew && added.kind == Symbol::Kind::Function)
            entry->second->overloaded = true;
    }
    return added;
}

std::string scopeName(const Scope& scope)
{
    std::string name;
    for (const Scope* level = &scope; level != nullptr; level = level->parent) {
        if (!level->name.empty())
            name.insert(0, std::string(level->name) + (name.empty() ? "" : "::"));
    }
    return name;
}

} // namespace opwright::layout

#pragma once

#include "layout/source/name_lookup.h"

namespace opwright::layout {

/// Looks for a type that the file does not define. It is told how deep the search already is.
using Elsewhere = std::function<std::optional<Known<Type>>(const QualifiedName&, int depth)>;

/// A template's or function's parameters with their values.
struct Binding
{
    Scope* scope = nullptr;
    std::string key;
};

/// Works out the types that declarations name.
class TypeResolver
{
public:
    TypeResolver(Resolution& shared, Elsewhere elsewhere)
        : m_shared(shared)
        , m_elsewhere(std::move(elsewhere))
    {
    }

    Known<Type> typeOf(const Declarator& declarator, Scope& scope);
    /// Of the words before a declarator's name.
    Known<Type> baseTypeOf(Tokens tokens, Scope& scope);
    /// `arguments` are a template's, written in `from`.
    Known<Type> symbolType(Symbol& symbol, std::optional<Tokens> arguments, Scope& from);
    Known<Binding> bind(const Symbol& symbol, Tokens arguments, Scope& from);

private:
    Known<Type> typeOf(const Lookup& lookup, Scope& from);
    Known<Type> enumType(Symbol& symbol);
    Known<Type> standardArray(Tokens arguments, Scope& scope);

    Resolution& m_shared;
    Elsewhere m_elsewhere;
};

} // namespace opwright::layout

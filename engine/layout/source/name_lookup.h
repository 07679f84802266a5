#pragma once

#include "layout/source/imports.h"

namespace opwright::layout {

/// A type's name, split at its `::`.
using QualifiedName = std::vector<std::string_view>;
std::string nameText(const QualifiedName& name);

/// A name as far as it could be followed.
struct Lookup
{
    Symbol* symbol = nullptr;
    QualifiedName name;
    /// Of its last part.
    std::optional<Tokens> arguments;
};

/// Finds the symbol that a name means.
class NameLookup
{
public:
    explicit NameLookup(Resolution& shared)
        : m_shared(shared)
    {
    }

    /// Obeys the unit's `using namespace` lines and inline namespaces.
    void followDirectives();
    void addBase(const Scope& derived, Scope& base) { m_imports.add(derived, base); }

    /// Reads the name at the cursor, as it is meant in `scope`.
    Lookup lookUp(cpp::Cursor& cursor, Scope& scope, bool asType);
    /// The type that the unit defines in a namespace whose name ends like `name`.
    Symbol* findAnywhere(const QualifiedName& name);

private:
    Symbol* findOutwards(const Token& name, Scope& scope);
    Symbol* findIn(Scope& scope, std::string_view name, const Token* before);
    Symbol* followImport(Symbol* symbol);
    Scope* innerScope(const Lookup& lookup, Scope& from);

    Resolution& m_shared;
    Imports m_imports;
    std::unordered_multimap<std::string_view, Symbol*> m_typesByName;
};

} // namespace opwright::layout

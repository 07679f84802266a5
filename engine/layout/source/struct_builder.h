#pragma once

#include "layout/source/packing.h"
#include "layout/source/resolution.h"

namespace opwright::layout {

/// Makes a `Struct` of a struct's definition, once for each instance.
class StructBuilder
{
public:
    /// The unit's declarations must have been read.
    explicit StructBuilder(Resolution& shared)
        : m_shared(shared)
        , m_packing(shared.unit, shared.table.strays)
    {
    }

    /// `arguments` are a template's, written in `from`.
    Known<Body*> bodyOf(Symbol& record, std::optional<Tokens> arguments, Scope& from);
    Known<StructPtr> structOf(Symbol& record, Body& body);
    /// A struct without fields, for a definition whose body cannot be read.
    static StructPtr refused(const Symbol& record, Gap why);
    /// Of a struct that was made here; else null.
    Scope* scopeOf(const Struct* target) const;

private:
    void addTraits(const Symbol& record, const Body& body, Struct& target);
    void addBases(const Symbol& record, Body& body, Struct& target);

    Resolution& m_shared;
    Packing m_packing;
    std::unordered_map<const Struct*, Scope*> m_scopes;
};

} // namespace opwright::layout

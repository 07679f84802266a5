#pragma once

#include "layout/source/constant_evaluator.h"
#include "layout/source/struct_builder.h"
#include "layout/source/type_resolver.h"
#include "layout/source/uncertainty.h"

namespace opwright::layout {

/// Gives names their meaning in one preprocessed file, and lays out structs on demand.
class Resolver
{
public:
    Resolver(cpp::Unit unit, Elsewhere elsewhere, int depth = 0);

    const cpp::Unit& unit() const { return m_unit; }
    const Diagnostics& diagnostics() const { return m_table.diagnostics; }
    /// Some name had no definition in the unit itself.
    bool missedNames() const { return m_shared.missedNames; }

    /// The structs of the main file, and the instances of templates that its aliases name.
    std::vector<StructPtr> mainStructs();
    /// The type that the unit defines in a namespace whose name ends like `name`.
    std::optional<Known<Type>> definedType(const QualifiedName& name);
    /// A type as a user names it, such as `Tiling<4>`, in whatever namespace it is.
    Known<Type> typeNamed(const Source& text);

private:
    void collectStructs(Symbol& symbol, std::vector<StructPtr>& structs);

    cpp::Unit m_unit;
    SymbolTable m_table;
    Resolution m_shared;
    NameLookup m_names{m_shared};
    TypeResolver m_types;
    ConstantEvaluator m_constants{m_shared};
    StructBuilder m_structs{m_shared};
    Uncertainty m_uncertainty{m_unit};
};

} // namespace opwright::layout

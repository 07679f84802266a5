#pragma once

#include "cpp/expression.h"
#include "layout/source/packing.h"
#include "layout/source/symbols.h"

#include <functional>

namespace opwright::layout {

/// A type's name, split at its `::`.
using QualifiedName = std::vector<std::string_view>;
std::string nameText(const QualifiedName& name);

/// Gives names their meaning in one preprocessed file, and lays out structs on demand.
/// Its parts are `resolver_names.cpp`, `_types`, `_constants` and `_structs`.
class Resolver : private cpp::Evaluator
{
public:
    /// Looks for a type that the file does not define. It is told how deep the search already is.
    using Elsewhere = std::function<std::optional<Known<Type>>(const QualifiedName&, int depth)>;

    Resolver(cpp::Unit unit, Elsewhere elsewhere, int depth = 0);

    const cpp::Unit& unit() const { return m_unit; }
    const Diagnostics& diagnostics() const { return m_table.diagnostics; }
    /// Some name had no definition in the unit itself.
    bool missedNames() const { return m_missedNames; }

    /// The structs of the main file, and the instances of templates that its aliases name.
    std::vector<StructPtr> mainStructs();
    /// The type that the unit defines in a namespace whose name ends like `name`.
    std::optional<Known<Type>> definedType(const QualifiedName& name);
    /// A type as a user names it, such as `Tiling<4>`, in whatever namespace it is.
    Known<Type> typeNamed(const Source& text);

private:
    /// A name as far as it could be followed.
    struct Lookup
    {
        Symbol* symbol = nullptr;
        QualifiedName name;
        /// Of its last part.
        std::optional<Tokens> arguments;
    };
    /// A template's or function's parameters with their values.
    struct Binding
    {
        Scope* scope = nullptr;
        std::string key;
    };

    static tl::unexpected<Gap> unknown(std::string_view name, Message message);
    static tl::unexpected<Gap> invalid(std::string_view name, Message message);
    tl::unexpected<Gap> exhausted(std::string_view name);
    bool spend(std::size_t steps);

    Lookup lookUp(cpp::Cursor& cursor, Scope& scope, bool asType);
    Symbol* findOutwards(const Token& name, Scope& scope);
    Symbol* findIn(Scope& scope, std::string_view name, const Token* before);
    Symbol* followImport(Symbol* symbol);
    Symbol* findAnywhere(const QualifiedName& name);
    void resolveDirectives(Scope& scope);
    Scope* innerScope(const Lookup& lookup, Scope& from);

    Known<Type> typeOf(const Declarator& declarator, Scope& scope);
    Known<Type> baseTypeOf(Tokens tokens, Scope& scope);
    Known<Type> typeOf(const Lookup& lookup, Scope& from);
    Known<Type> symbolType(Symbol& symbol, std::optional<Tokens> arguments, Scope& from);
    Known<Type> enumType(Symbol& symbol);
    Known<Type> standardArray(Tokens arguments, Scope& scope);
    Known<Binding> bind(const Symbol& symbol, Tokens arguments, Scope& from);

    Known<cpp::Integer> valueOf(Tokens tokens, Scope& scope);
    Known<cpp::Integer> constantValue(Symbol& symbol);
    Known<cpp::Integer> converted(Known<cpp::Integer> value, const Declarator& to, Scope& scope);
    Known<cpp::Integer> operand(cpp::Cursor& cursor);
    Known<cpp::Integer> measure(std::string_view keyword, Tokens operand);
    Known<cpp::Integer> call(const Symbol& function, Tokens arguments);
    Known<cpp::Integer> standardValue(const Lookup& lookup, cpp::Cursor& cursor);
    std::optional<cpp::Integer> named(cpp::Cursor& cursor) override;
    std::optional<cpp::IntegerType> castType(Tokens tokens) override;

    Known<Body*> bodyOf(Symbol& record, std::optional<Tokens> arguments, Scope& from);
    Known<StructPtr> structOf(Symbol& record, Body& body);
    void addMissingIncludes(Struct& target) const;
    void addBases(const Symbol& record, Body& body, Struct& target);
    void addField(const Declarator& declarator, Scope& scope, Struct& target);
    Known<std::uint64_t> alignmentOf(const Attributes& attributes, Scope& scope);
    void collectStructs(Symbol& symbol, std::vector<StructPtr>& structs);

    cpp::Unit m_unit;
    Elsewhere m_elsewhere;
    Packing m_packing;
    SymbolTable m_table;
    std::unordered_multimap<std::string_view, Symbol*> m_typesByName;
    std::unordered_map<const Struct*, Scope*> m_structScopes;
    /// The names of the unit's missing includes, by their file and offset.
    std::map<std::pair<Source, std::size_t>, std::string_view> m_missingIncludes;
    /// Of the expression being evaluated: its scope, and the first operand that was unknown.
    Scope* m_scope = nullptr;
    std::optional<Gap> m_operandGap;
    std::size_t m_steps = 0;
    bool m_missedNames = false;
};

} // namespace opwright::layout

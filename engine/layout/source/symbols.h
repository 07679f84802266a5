#pragma once

#include "cpp/integer.h"
#include "cpp/token.h"
#include "layout/struct.h"

#include <tl/expected.hpp>

#include <deque>
#include <map>
#include <unordered_map>

namespace opwright::layout {

using cpp::Token;
using cpp::Tokens;

template <class T>
using Known = tl::expected<T, Gap>;

struct Scope;
struct Symbol;

struct Attributes
{
    /// The operands of `alignas` and `aligned`.
    std::vector<Tokens> alignments;
    bool packed = false;
    /// One that changes a layout in a way that is not modelled.
    const Token* unsupported = nullptr;
};

/// A variable, field, alias or parameter, as written.
struct Declarator
{
    const Token* name = nullptr;
    Tokens type;
    /// The struct or enum that the declaration itself defines.
    Symbol* definedType = nullptr;
    std::vector<Tokens> lengths;
    Tokens initialiser;
    Tokens bitWidth;
    Tokens whole;
    Attributes attributes;
    bool pointer = false;
    bool initialised = false;
    bool bitField = false;
    /// An anonymous union or struct, or a bit-field that only pads.
    bool unnamed = false;

    /// Empty where it has none.
    std::string_view nameText() const { return name != nullptr ? name->text : ""; }
};

/// What lies between a struct's braces, and so differs between a template's instances.
struct Body
{
    Scope* scope = nullptr;
    /// As in "<4>".
    std::string arguments;
    std::vector<Declarator> fields;
    /// Methods, constants and types.
    std::vector<Tokens> otherMembers;
    bool publicAccess = true;
    bool plainOldData = true;
    bool polymorphic = false;
    /// Null while it is being laid out.
    StructPtr result;
    bool started = false;
};

struct Symbol
{
    enum class Kind : std::uint8_t {
        Namespace,
        Record,
        Enum,
        Alias,
        Constant,
        Function, ///< A `constexpr` one.
        Import,   ///< `using a::b;` or `namespace a = b;`
    };

    Kind kind = Kind::Constant;
    /// Where it is declared, and the scope of a namespace's or an enum's own names.
    Scope* scope = nullptr;
    Scope* inner = nullptr;
    /// For a struct `type` is the list of bases, and for an enum the underlying type.
    Declarator declarator;
    /// Of a template or a function.
    std::optional<Tokens> parameters;
    /// Of a struct or a function.
    Tokens body;
    /// `struct`, `class`, `union`, `enum` or the macro that opens a tiling struct.
    const Token* keyword = nullptr;
    /// An enumerator is its initialiser plus this.
    std::int64_t steps = 0;
    /// A template that has specialisations, or a function that has overloads.
    bool overloaded = false;
    /// In `struct T {…} NAME;`, what is a variable unless something defines it as a macro.
    const Token* trailingName = nullptr;

    // What has been worked out.
    bool inProgress = false;
    std::optional<Known<cpp::Integer>> value;
    std::optional<Known<Type>> type;
    /// By the spelling of their template arguments.
    std::map<std::string, Body> instances;
};

struct Scope
{
    std::string_view name;
    Scope* parent = nullptr;
    std::unordered_map<std::string_view, Symbol*> symbols;
    /// In order of definition.
    std::vector<Symbol*> declared;
};

/// `using namespace`, or an inline namespace.
struct Directive
{
    Scope* scope = nullptr;
    Tokens name;
};

/// Owns the scopes and symbols of one preprocessed file.
struct SymbolTable
{
    SymbolTable() = default;
    SymbolTable(SymbolTable&&) noexcept = default;

    std::deque<Scope> scopes{1};
    std::deque<Symbol> symbols;
    /// Structs, enums and aliases outside any struct, in order.
    std::vector<Symbol*> types;
    /// Errors in the use of the tiling macros, and limits passed.
    Diagnostics diagnostics;
    /// In order.
    std::vector<Directive> directives;
    /// Words between declarations that can only be macros, and were never defined.
    std::vector<const Token*> strays;

    Scope& global() { return scopes.front(); }
    Scope& addScope(std::string_view name, Scope* parent);
    /// The first symbol of a name stays the one that the name means.
    Symbol& add(Scope& scope, Symbol symbol);
};

/// As in "a::b", without unnamed scopes.
std::string scopeName(const Scope& scope);

} // namespace opwright::layout

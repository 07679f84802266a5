#pragma once

#include "cpp/expression.h"
#include "cpp/preprocessor.h"
#include "layout/source/symbols.h"

namespace opwright::layout {

class ConstantEvaluator;
class NameLookup;
class StructBuilder;
class TypeResolver;
class Uncertainty;

tl::unexpected<Gap> unknown(std::string_view name, Message message);
tl::unexpected<Gap> invalid(std::string_view name, Message message);

/// Templates and `constexpr` functions can ask for any amount of work; this is what they get.
struct Budget
{
    std::size_t steps = 0;
    int depth = 0;

    /// False once either is past its limit.
    bool spend(std::size_t more);
    /// Says which limit the work on `name` has passed.
    tl::unexpected<Gap> exhausted(std::string_view name) const;
};

/// What the parts of a `Resolver` share. They call each other, as a length may be the size of a
/// struct whose field has a type that is named inside another.
struct Resolution
{
    const cpp::Unit& unit;
    SymbolTable& table;
    NameLookup& names;
    TypeResolver& types;
    ConstantEvaluator& constants;
    StructBuilder& structs;
    Uncertainty& uncertainty;
    Budget budget;
    /// Some name had no definition in the unit itself.
    bool missedNames = false;
};

} // namespace opwright::layout

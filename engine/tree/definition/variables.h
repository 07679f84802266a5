#pragma once

#include "tree/definition/machine.h"

namespace opwright::tree {

/// `value` as a number of `type`, where that is a type of numbers.
Value* converted(Heap& heap, cpp::Tokens type, Value* value);

/// Makes and finds variables.
class Variables
{
public:
    explicit Variables(Machine& machine)
        : m_machine(machine)
        , m_heap(machine.heap)
    {
    }

    /// Declares what `statement` does, if it is a declaration.
    bool declare(cpp::Tokens statement, Scope& scope);
    /// Gives `value` to the parameter or loop variable that `declaration` declares.
    void bind(cpp::Tokens declaration, Value* value, Scope& scope);
    /// A new variable of `type`. `initialiser` is all that follows its name.
    Value* initial(cpp::Tokens type, cpp::Tokens initialiser, Scope& scope);
    /// A variable, a function or a constant. One outside all functions is evaluated on first use.
    Value* find(const cpp::Token& name, std::string_view qualifier, const Scope& scope);
    /// Whether `name(…)` makes an object.
    bool isType(cpp::Tokens name) const;

private:
    enum class TypeKind : std::uint8_t { Other, Simple, Container, Array, Config };

    TypeKind kindOf(cpp::Tokens type) const;
    Value* blankArray(cpp::Tokens type, Scope& scope);
    Value* global(const cpp::Token& name, std::string_view qualifier);

    Machine& m_machine;
    Heap& m_heap;
};

} // namespace opwright::tree

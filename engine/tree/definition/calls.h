#pragma once

#include "tree/definition/machine.h"

namespace opwright::tree {

/// Follows calls. What a function that is not known may change becomes unknown; if that could be
/// the definition itself, the reading ends.
class Calls
{
public:
    explicit Calls(Machine& machine)
        : m_machine(machine)
        , m_heap(machine.heap)
    {
    }

    Value* callNamed(const Call& call, const Scope& scope);
    Value* callMethod(Value& object, const Call& call);
    Value* callValue(const Value& function, const Call& call);
    /// The constructor of the definition's class, after those of its bases.
    void construct(const cpp::Declared& type, const Values& arguments);

private:
    Scope* enter(cpp::Tokens parameters, const Values& arguments, Scope* outer);
    Value* callStandard(const Call& call);
    Value* callUnknown(const Call& call);
    void initialise(cpp::Tokens initialiser, Scope& scope);

    Machine& m_machine;
    Heap& m_heap;
};

} // namespace opwright::tree

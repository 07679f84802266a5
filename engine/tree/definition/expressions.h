#pragma once

#include "cpp/cursor.h"
#include "tree/definition/machine.h"

namespace opwright::tree {

/// Evaluates expressions in one scope. A result is never null, and a variable's is the variable.
class Expressions
{
public:
    Expressions(Machine& machine, Scope& scope)
        : m_machine(machine)
        , m_heap(machine.heap)
        , m_scope(scope)
    {
    }

    Value* evaluate(cpp::Tokens tokens);
    /// Of a list parted by commas.
    Values evaluateEach(cpp::Tokens tokens);

private:
    Value* assignment(cpp::Cursor& cursor);
    Value* conditional(cpp::Cursor& cursor);
    Value* binary(cpp::Cursor& cursor, int weakest);
    Value* unary(cpp::Cursor& cursor);
    Value* postfix(cpp::Cursor& cursor);
    Value* member(Value& object, cpp::Cursor& cursor);
    Value* primary(cpp::Cursor& cursor);
    Value* lambda(cpp::Cursor& cursor);
    Value* named(cpp::Cursor& cursor);
    Value* combined(const cpp::Token& sign, std::string_view name, const Value& left,
                    const Value& right);
    Value* step(Value& counter, const cpp::Token& sign);
    Value* orUnknown(Value* value) { return value != nullptr ? value : m_heap.unknown(); }

    Machine& m_machine;
    Heap& m_heap;
    Scope& m_scope;
    /// Above 0 within an operand that C++ does not evaluate.
    int m_skipping = 0;
};

} // namespace opwright::tree

#pragma once

#include "cpp/cursor.h"
#include "tree/definition/machine.h"

namespace opwright::tree {

/// Follows the statements of one call. A condition that cannot be told ends the reading.
class Statements
{
public:
    explicit Statements(Machine& machine)
        : m_machine(machine)
        , m_heap(machine.heap)
    {
    }

    /// What the function returns.
    Value* runFunction(cpp::Tokens body, Scope& scope);

private:
    enum class Flow : std::uint8_t { Onward, Break, Continue, Return };

    Flow runAll(cpp::Tokens tokens, Scope& scope);
    Flow run(cpp::Tokens statement, Scope& scope);
    Flow runSimple(cpp::Tokens statement, Scope& scope);
    Flow runIf(cpp::Cursor cursor, Scope& scope);
    Flow runFor(cpp::Cursor cursor, Scope& scope);
    Flow runForEach(cpp::Tokens variable, cpp::Tokens range, cpp::Tokens body, Scope& scope);
    Flow runLoop(cpp::Tokens condition, cpp::Tokens advance, cpp::Tokens body, Scope& scope);
    Flow runSwitch(cpp::Cursor cursor, Scope& scope);
    bool holds(cpp::Tokens condition, Scope& scope);

    Machine& m_machine;
    Heap& m_heap;
    Value* m_result = nullptr;
};

} // namespace opwright::tree

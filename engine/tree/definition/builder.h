#pragma once

#include "tree/definition/value.h"

#include <set>

namespace opwright::tree {

/// A method's name and the values of its arguments.
struct Call
{
    const cpp::Token& name;
    Values arguments;

    /// Null unless there is such an argument, and it is of that kind.
    const Value* argument(std::size_t index, Value::Kind kind) const
    {
        return index < arguments.size() && arguments[index]->is(kind) ? arguments[index] : nullptr;
    }
};

/// Does to a `Definition` what the methods of the vendor's `OpDef` and its parts do.
class DefinitionBuilder
{
public:
    DefinitionBuilder(Definition& definition, Heap& heap)
        : m_definition(definition)
        , m_heap(heap)
    {
    }

    /// The method's result. One that is not known ends the reading.
    Value* call(Value& object, const Call& call);
    /// `OpAICoreConfig()`, or with `forChip` `OpAICoreConfig(soc)`, which sets six flags.
    Value* makeConfig(bool forChip);

private:
    Value* callOperator(Value& object, const Call& call);
    Value* addConfig(Value& object, const Call& call);
    Value* port(Value* config, const Call& call);
    bool setPort(Port& port, const Value& handle, const Call& call);
    bool setPortRelation(Port& port, const Call& call);
    bool setAttribute(Attribute& attribute, const Call& call);
    bool setSetting(Settings& settings, const Call& call, bool aicpu);
    TypeList typeList(const Call& call);
    /// The text of a string or constant; an unknown one leaves the definition incomplete.
    std::string textOf(const Call& call, std::size_t index, Value::Kind kind);
    void noteUnread(const cpp::Token& token);

    Definition& m_definition;
    Heap& m_heap;
    std::set<std::string> m_typedAttributes;
};

} // namespace opwright::tree

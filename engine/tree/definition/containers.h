#pragma once

#include "tree/definition/builder.h"

namespace opwright::tree {

/// The part of the standard library that definitions make their lists with. Each function gives
/// null for a use that it does not know.
class Containers
{
public:
    explicit Containers(Heap& heap)
        : m_heap(heap)
    {
    }

    /// `std::vector(arguments)`.
    Value* construct(const Values& arguments);
    Value* callMethod(Value& object, const Call& call);
    /// `object[key]`: by position, or by key in a list of pairs.
    static Value* item(const Value& object, const Value& key);
    /// What an iterator points to; any other value stands for itself.
    static Value* pointee(Value& value);
    /// `first` or `second` of a pair.
    static Value* member(Value& object, std::string_view name);
    /// The items from one iterator up to another.
    static std::optional<Values> between(const Value& first, const Value& last);

private:
    Value* change(Value& list, const Call& call);
    Value* iterator(Value& list, std::size_t index);

    Heap& m_heap;
};

} // namespace opwright::tree

#include "tree/definition/containers.h"

namespace opwright::tree {
namespace {

/// The number of the pair with that key, or the list's size. Nothing where it cannot be told.
std::optional<std::size_t> findKey(const Value& list, const Value& key)
{
    for (std::size_t index = 0; index < list.items.size(); ++index) {
        const Value& pair = *list.items[index];
        const std::optional<bool> same =
            (pair.items.size() == 2 ? *pair.items[0] : pair).equals(key);
        if (!same || *same)
            return same ? std::optional(index) : std::nullopt;
    }
    return list.items.size();
}

} // namespace

Value* Containers::construct(const Values& arguments)
{
    if (arguments.empty())
        return m_heap.list({});
    const Value& first = *arguments[0];
    if (first.is(Value::Kind::List) && arguments.size() == 1)
        return m_heap.copy(first);
    Values items;
    if (first.is(Value::Kind::Integer) && m_heap.spend(static_cast<std::size_t>(first.integer)))
        items.assign(static_cast<std::size_t>(first.integer),
                     arguments.size() > 1 ? arguments[1] : m_heap.unknown());
    else if (const std::optional<Values> range = between(first, *arguments.back()))
        items = *range;
    else
        return nullptr;
    return m_heap.copy(*m_heap.list(std::move(items)));
}

Value* Containers::callMethod(Value& object, const Call& call)
{
    const std::string_view name = call.name.text;
    if (object.is(Value::Kind::Text))
        return name == "c_str" || name == "data" ? &object : nullptr;
    if (!object.is(Value::Kind::List))
        return nullptr;
    if (name == "size")
        return m_heap.integer(std::ssize(object.items));
    if (name == "empty")
        return m_heap.integer(object.items.empty() ? 1 : 0);
    if (name == "begin" || name == "cbegin")
        return iterator(object, 0);
    if (name == "end" || name == "cend")
        return iterator(object, object.items.size());
    if (name == "at" && call.arguments.size() == 1)
        return item(object, *call.arguments[0]);
    if ((name == "find" || name == "count") && call.arguments.size() == 1) {
        const std::optional<std::size_t> index = findKey(object, *call.arguments[0]);
        if (!index)
            return m_heap.unknown(&call.name);
        return name == "find" ? iterator(object, *index)
                              : m_heap.integer(*index < object.items.size() ? 1 : 0);
    }
    return change(object, call);
}

Value* Containers::change(Value& list, const Call& call)
{
    const std::string_view name = call.name.text;
    const Value* place = call.argument(0, Value::Kind::Iterator);
    if ((name == "push_back" || name == "emplace_back") && call.arguments.size() == 1) {
        list.items.push_back(m_heap.copy(*call.arguments[0]));
    } else if (name == "insert" && call.arguments.size() == 3 && place != nullptr
               && place->integer == std::ssize(list.items)) {
        const Value* added = construct({call.arguments[1], call.arguments[2]});
        if (added == nullptr)
            return nullptr;
        list.items.insert(list.items.end(), added->items.begin(), added->items.end());
    } else if (name == "assign" || name == "clear") {
        const Value* content = construct(call.arguments);
        if (content == nullptr)
            return nullptr;
        list.items = content->items;
    } else if (name == "fill" && call.arguments.size() == 1) {
        for (Value*& each : list.items)
            each = m_heap.copy(*call.arguments[0]);
    } else if (name != "reserve") {
        return nullptr;
    }
    return &list;
}

Value* Containers::iterator(Value& list, std::size_t index)
{
    return m_heap.make({.kind = Value::Kind::Iterator,
                        .integer = static_cast<std::int64_t>(index),
                        .target = &list});
}

Value* Containers::item(const Value& object, const Value& key)
{
    if (key.is(Value::Kind::Integer)) {
        const auto index = static_cast<std::size_t>(key.integer);
        return index < object.items.size() ? object.items[index] : nullptr;
    }
    const std::size_t index = findKey(object, key).value_or(object.items.size());
    return index < object.items.size() ? member(*object.items[index], "second") : nullptr;
}

Value* Containers::pointee(Value& value)
{
    if (!value.is(Value::Kind::Iterator))
        return &value;
    return item(*value.target, {.kind = Value::Kind::Integer, .integer = value.integer});
}

Value* Containers::member(Value& object, std::string_view name)
{
    if (object.items.size() != 2 || (name != "first" && name != "second"))
        return nullptr;
    return object.items[name == "first" ? 0 : 1];
}

std::optional<Values> Containers::between(const Value& first, const Value& last)
{
    if (!first.is(Value::Kind::Iterator) || !last.is(Value::Kind::Iterator)
        || first.target != last.target || !first.target->is(Value::Kind::List) || first.integer < 0
        || first.integer > last.integer || last.integer > std::ssize(first.target->items))
        return std::nullopt;
    const auto begin = first.target->items.begin();
    return Values(begin + first.integer, begin + last.integer);
}

} // namespace opwright::tree

#pragma once

#include "tree/definition/containers.h"

#include <algorithm>

namespace opwright::tree {

/// What the reading of one definition's constructor works on. It follows the C++ that definitions
/// are written in by the tokens, and runs no code.
struct Machine
{
    Machine(const cpp::Outline& declared, Definition& definition)
        : outline(declared)
        , builder(definition, heap)
    {
    }

    const cpp::Outline& outline;
    Heap heap;
    DefinitionBuilder builder;
    Containers containers{heap};
    Value* self = heap.make({.kind = Value::Kind::Operator});
    /// The members that the constructor's initialisers set.
    Scope* globals = heap.scope(nullptr);
    /// The other members, and the variables outside the class, that were needed so far.
    std::map<const cpp::Declared*, Value*> evaluated;
    /// The definition's class and its bases.
    std::set<std::string_view> classes;
    /// The whole class lies under an `#if` that cannot be decided, so no part is in more doubt.
    bool allUncertain = false;

    /// Whether only some builds compile some of `tokens`.
    bool isUncertain(cpp::Tokens tokens) const
    {
        return !allUncertain && std::ranges::any_of(tokens, &cpp::Token::uncertain);
    }
};

} // namespace opwright::tree

#pragma once

#include "cpp/token.h"
#include "tree/definition/definition.h"

namespace opwright::tree {

/// What the classes that `OP_ADD` registers in a preprocessed unit declare. Branches whose `#if`
/// cannot be decided should be kept, so that they count as unknown.
std::vector<Definition> readDefinitions(cpp::Tokens tokens);

/// False for most sources that register none, at the cost of a search.
bool mayHoldDefinition(std::string_view text);

} // namespace opwright::tree

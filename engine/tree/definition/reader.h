#pragma once

#include "cpp/token.h"
#include "tree/definition/definition.h"

namespace opwright::tree {

/// What the classes that `OP_ADD` registers in a preprocessed unit declare. Branches whose `#if`
/// cannot be decided should be kept, so that they count as unknown.
std::vector<Definition> readDefinitions(cpp::Tokens tokens);

/// Adds the chips that `REGISTER_OP_AICORE_CONFIG` gives the operator in a unit, unless it has
/// them.
void addRegisteredConfigs(Definition& definition, cpp::Tokens tokens);

/// False for most sources that register neither, at the cost of a search.
bool mayHoldDefinition(std::string_view text);

} // namespace opwright::tree

#pragma once

#include "tiling/function.h"

/// A user's own operator, run in a child process.
namespace opwright::runner {

using namespace tiling;

/// What an `OpDef` declares. An operator type without one has no ports.
struct Definition
{
    std::string opType;
    /// As in "ascend910b".
    std::vector<std::string> families;
    std::vector<Port> inputs;
    std::vector<Port> outputs;
    /// The names of the inputs whose values the tiling function reads.
    std::vector<std::string> constants;
    /// With their defaults.
    std::vector<Attribute> attributes;
};

/// Asks a built program for the operator types that have a tiling function; at least one. Those
/// with an `OpDef` come first, since nothing says which cases the others take.
Result<std::vector<Definition>>
readDefinitions(const std::string& program, const std::string& family, const Progress& progress);

} // namespace opwright::runner

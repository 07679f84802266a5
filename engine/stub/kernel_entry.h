#pragma once

#include "core/source_text.h"
#include "cpp/token.h"

#include <string>
#include <vector>

namespace opwright::stub {

/// A `__global__` function, which the host can launch.
struct KernelEntry
{
    std::string name;
    /// Each as written, as in "GM_ADDR x".
    std::vector<std::string> parameters;
    bool isTemplate = false;
    /// False for a prototype.
    bool isDefinition = true;
    /// "__vector__", "__cube__", "__mix__(1,2)" or "".
    std::string coreAttribute;
    Source source;
    /// Of its name.
    Range range;

    /// Whether the last parameter is the tiling data, which a replay build passes apart.
    bool takesTiling() const;
    /// The number of arguments that its stub has.
    std::size_t stubArguments() const { return parameters.size() - (takesTiling() ? 1 : 0); }
    Position position() const { return source->position(range.begin); }
};

/// In the order they appear. A function that is declared more than once with as many parameters
/// is listed once, at its first definition.
std::vector<KernelEntry> findEntries(cpp::Tokens tokens);

} // namespace opwright::stub

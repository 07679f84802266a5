#pragma once

#include <string_view>

namespace opwright::ini {

/// What every release of the vendor's AI Core script asks of one key. Where a file falls short of
/// it, the build fails.
struct ScriptDemand
{
    /// The key must be there, once its group is.
    bool key = false;
    /// The value, or each item of it, must be one of certain words.
    bool words = false;
    /// No space may stand before the value.
    bool exact = false;
};

ScriptDemand scriptDemand(std::string_view group, std::string_view field);
ScriptDemand scriptDemand(std::string_view key);

} // namespace opwright::ini

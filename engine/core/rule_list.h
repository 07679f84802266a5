#pragma once

#include "core/rule.h"

#include <span>

namespace opwright {

struct ListedRule
{
    const Rule* rule;
    /// The folder of the engine that holds it, such as "layout".
    std::string_view part;
};

/// Every rule of every command, by part and name. The build generates it from the `rules` folders.
std::span<const ListedRule> allRules();
/// Fails with the name that was most likely meant.
Result<const Rule*> findRule(std::string_view name);

} // namespace opwright

#pragma once

#include "core/result.h"
#include "ini/rules/rule.h"

namespace opwright::ini {

/// Errors, then warnings, then notes.
std::span<const Rule* const> allRules();
Result<const Rule*> findRule(std::string_view name);

} // namespace opwright::ini

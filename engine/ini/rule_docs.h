#pragma once

#include "ini/rules/rule.h"

namespace opwright::ini {

std::vector<std::string> dialectNames(const Rule& rule);

/// One line for each rule.
std::string ruleTable();
/// All that a rule says of itself, in Markdown that also reads well on a terminal.
std::string explainRule(const Rule& rule);
/// The whole of docs/ini-rules.md.
std::string ruleManual();

} // namespace opwright::ini

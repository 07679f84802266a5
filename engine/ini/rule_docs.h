#pragma once

#include "ini/check_list.h"

namespace opwright::ini {

std::vector<std::string> dialectNames(const Check& check);

/// One line for each rule.
std::string ruleTable();
/// All that a rule says of itself, in Markdown that also reads well on a terminal.
std::string explainRule(const Check& check);
/// The whole of docs/ini-rules.md.
std::string ruleManual();

} // namespace opwright::ini

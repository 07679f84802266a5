#pragma once

#include "core/rule_list.h"

#include <vector>

/// The rules in words, for `opwright rules` and docs/rules.md.
namespace opwright::check {

using RuleList = std::vector<ListedRule>;

/// The rules of one `part` of the engine, or else of all, and of those the ones named `name`, or
/// else all. By part; within one, errors, then warnings, then notes.
Result<RuleList> chooseRules(std::string_view part = {}, std::optional<std::string_view> name = {});

/// One line for each rule.
std::string ruleTable(const RuleList& rules, const Message::Translator& translator);
/// All that the rules say of themselves, in Markdown that also reads well on a terminal.
std::string explainRules(const RuleList& rules, const Message::Translator& translator);
/// A page of tables, followed by the explanations.
std::string ruleManual(const RuleList& rules);
std::string rulesJson(const RuleList& rules);

} // namespace opwright::check

#include "app/cli/rules_command.h"

#include "app/cli/output.h"
#include "check/rule_docs.h"

namespace opwright::cli {
namespace {

Exit runRules(const Arguments& arguments, std::string_view part)
{
    const std::string name = arguments.value("RULE");
    const bool named = arguments.has("RULE");
    const Result<check::RuleList> rules =
        check::chooseRules(part, named ? std::optional<std::string_view>(name) : std::nullopt);
    if (!rules)
        return fail(rules.error());
    const std::string format = arguments.value("--format");
    if (format == "json")
        print(check::rulesJson(*rules));
    else if (named)
        print(check::explainRules(*rules, translator()));
    else
        print(format == "markdown" ? check::ruleManual(*rules)
                                   : check::ruleTable(*rules, translator()));
    return Exit::Done;
}

std::vector<Option> rulesOptions()
{
    return {{.names = "RULE", .valueName = "RULE", .help = "The rule to explain"},
            formatOption({"text", "json", "markdown"})};
}

} // namespace

std::vector<Command> rulesCommands()
{
    return {{.name = "rules",
             .summary = "List the rules behind every finding, or explain one.",
             .details = "JSON: rules (name, part, severity, mayWarn, summary, reason, remedy, and "
                        "dialects for a\nrule of ini files).",
             .examples = {"opwright rules", "opwright rules ub-overflow"},
             .options = rulesOptions(),
             .run = [](const Arguments& arguments) { return runRules(arguments, {}); }}};
}

Command iniRulesCommand()
{
    return {.name = "rules",
            .summary = "List the rules of 'ini check', or explain one.",
            .details = "JSON: rules (name, severity, mayWarn, dialects, summary, reason, remedy).",
            .examples = {"opwright ini rules", "opwright ini rules unknown-dtype"},
            .options = rulesOptions(),
            .run = [](const Arguments& arguments) { return runRules(arguments, "ini"); }};
}

} // namespace opwright::cli

#include "app/cli/ini/ini_commands.h"
#include "app/cli/output.h"
#include "ini/check_list.h"
#include "ini/json_reports.h"
#include "ini/rule_docs.h"

namespace opwright::cli {
namespace {

Exit runIniRules(const Arguments& arguments)
{
    const std::string format = arguments.value("--format");
    if (!arguments.has("RULE")) {
        if (format == "json")
            print(ini::rulesJson(ini::allChecks()));
        else
            print(format == "markdown" ? ini::ruleManual() : ini::ruleTable());
        return Exit::Done;
    }
    const Result<const ini::Check*> rule = ini::findCheck(arguments.value("RULE"));
    if (!rule)
        return fail(rule.error());
    print(format == "json" ? ini::rulesJson({&*rule, 1}) : ini::explainRule(**rule));
    return Exit::Done;
}

} // namespace

Command iniRulesCommand()
{
    return {.name = "rules",
            .summary = "List the rules of 'ini check', or explain one.",
            .details = "JSON: rules (name, severity, dialects, summary, reason, remedy).",
            .examples = {"opwright ini rules", "opwright ini rules unknown-dtype"},
            .options = {{.names = "RULE", .valueName = "RULE", .help = "The rule to explain"},
                        formatOption({"text", "json", "markdown"})},
            .run = runIniRules};
}

} // namespace opwright::cli

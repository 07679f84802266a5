#include "app/cli/ini/ini_commands.h"

#include "app/cli/check/check_commands.h"
#include "app/cli/commands.h"
#include "app/cli/rules_command.h"

namespace opwright::cli {

Option iniDialectOption(std::vector<std::string> choices)
{
    return {.names = "--dialect",
            .valueName = "DIALECT",
            .help = "Read every file as this dialect, whatever its content",
            .choices = std::move(choices)};
}

Option iniConfigOption()
{
    return {.names = "--config",
            .valueName = "FILE",
            .help = "Use this in place of the nearest .opwright.json"};
}

std::vector<Command> iniCommands()
{
    return {{.name = "ini",
             .summary = "Check op-info ini files and convert them to JSON.",
             .examples = {"opwright ini check resources/examples/add_bias"},
             .subcommands = {iniCheckCommand(), iniJsonCommand(), iniFromCommand(),
                             iniRulesCommand()}}};
}

} // namespace opwright::cli

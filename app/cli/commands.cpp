#include "app/cli/commands.h"

#include "app/cli/check/check_commands.h"
#include "app/cli/lsp/lsp_command.h"
#include "app/cli/rules_command.h"

namespace opwright::cli {

Command rootCommand()
{
    Command root{
        .name = "opwright",
        .summary = "Check the files of an Ascend operator, and run its tiling and its kernel, with "
                   "no SDK and no device",
        .examples = {"opwright cross --shape 8x3x1024 --dim 1 --dtype float16"},
    };
    for (const std::vector<Command>& group : {
             std::vector{checkCommand(), describeCommand(), lspCommand()},
             iniCommands(),
             layoutCommands(),
             kernelCommands(),
             tilingCommands(),
             operatorCommands(),
             rulesCommands(),
             manualCommands(),
         })
        root.subcommands.insert(root.subcommands.end(), group.begin(), group.end());
    return root;
}

} // namespace opwright::cli

#include "app/cli/commands.h"

namespace opwright::cli {

Command rootCommand()
{
    Command root{
        .name = "opwright",
        .summary = "Check op-info files, lay out tiling structs and explore the tiling of Ascend "
                   "operators, with no SDK and no device",
        .examples = {"opwright cross --shape 8x3x1024 --dim 1 --dtype float16"},
    };
    for (const auto group : {iniCommands, layoutCommands, kernelCommands, tilingCommands,
                             operatorCommands, manualCommands}) {
        for (Command& command : group())
            root.subcommands.push_back(std::move(command));
    }
    return root;
}

} // namespace opwright::cli

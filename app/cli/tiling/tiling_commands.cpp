#include "app/cli/tiling/tiling_commands.h"

#include "app/cli/commands.h"

namespace opwright::cli {

std::vector<Command> tilingCommands()
{
    return {crossCommand(), sweepCommand()};
}

} // namespace opwright::cli

#include "app/cli/commands.h"

namespace opwright::cli {

std::vector<Command> iniCommands()
{
    return {};
}

} // namespace opwright::cli

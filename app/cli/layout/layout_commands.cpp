#include "app/cli/commands.h"

namespace opwright::cli {

std::vector<Command> layoutCommands()
{
    return {};
}

} // namespace opwright::cli

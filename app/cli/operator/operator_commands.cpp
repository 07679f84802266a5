#include "app/cli/commands.h"

namespace opwright::cli {

std::vector<Command> operatorCommands()
{
    return {};
}

} // namespace opwright::cli

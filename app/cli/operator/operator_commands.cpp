#include "app/cli/operator/operator_commands.h"

#include "app/cli/commands.h"

namespace opwright::cli {

std::vector<Command> operatorCommands()
{
    return {tileCommand()};
}

} // namespace opwright::cli

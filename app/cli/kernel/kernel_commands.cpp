#include "app/cli/commands.h"

namespace opwright::cli {

std::vector<Command> kernelCommands()
{
    return {};
}

} // namespace opwright::cli

#include "app/cli/commands.h"

namespace opwright::cli {

std::vector<Command> tilingCommands()
{
    return {};
}

} // namespace opwright::cli

#pragma once

#include "app/cli/command.h"

namespace opwright::cli {

/// `opwright` itself, with every other command below it.
Command rootCommand();

std::vector<Command> iniCommands();
std::vector<Command> layoutCommands();
std::vector<Command> kernelCommands();
std::vector<Command> tilingCommands();
std::vector<Command> operatorCommands();
std::vector<Command> manualCommands();

} // namespace opwright::cli

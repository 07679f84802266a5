#pragma once

#include "app/cli/command.h"

namespace opwright::cli {

/// `opwright rules`.
std::vector<Command> rulesCommands();
/// `opwright ini rules`: the same, for the rules of ini files.
Command iniRulesCommand();

} // namespace opwright::cli

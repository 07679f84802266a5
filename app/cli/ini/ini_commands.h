#pragma once

#include "app/cli/command.h"

namespace opwright::cli {

Command iniCheckCommand();
Command iniJsonCommand();

Option iniDialectOption(std::vector<std::string> choices);
Option iniConfigOption();

} // namespace opwright::cli

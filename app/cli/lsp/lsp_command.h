#pragma once

#include "app/cli/command.h"

namespace opwright::cli {

Command lspCommand();

} // namespace opwright::cli

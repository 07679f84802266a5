#pragma once

#include "app/cli/command.h"

namespace opwright::cli {

Command inferCommand();

} // namespace opwright::cli

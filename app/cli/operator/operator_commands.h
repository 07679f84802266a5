#pragma once

#include "app/cli/command.h"

namespace opwright::cli {

Command tileCommand();

} // namespace opwright::cli

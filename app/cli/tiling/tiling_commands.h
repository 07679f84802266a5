#pragma once

#include "app/cli/command.h"

namespace opwright::cli {

Command crossCommand();
Command sweepCommand();

} // namespace opwright::cli

#pragma once

#include "app/cli/command.h"

namespace opwright::cli {

Command traceCommand();

} // namespace opwright::cli

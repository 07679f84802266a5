#pragma once

#include "app/cli/command.h"

namespace opwright::cli {

Command casesCommand();

} // namespace opwright::cli

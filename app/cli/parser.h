#pragma once

#include "app/cli/command.h"

namespace opwright::cli {

/// Parses the command line by the description of `root` and runs the command that it names.
Exit dispatch(const Command& root, int argc, char** argv);

} // namespace opwright::cli

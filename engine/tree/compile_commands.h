#pragma once

#include "tree/cmake_text.h"

namespace opwright::tree {

/// The `-I` and `-D` of the first entry of a `compile_commands.json` whose file lies below `folder`
/// and is a tiling source. Nothing if there is no such file or entry. No command is run.
std::optional<CompileSettings> settingsInCompileCommands(const std::string& path,
                                                         const std::string& folder);

} // namespace opwright::tree

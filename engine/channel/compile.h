#pragma once

#include "channel/opcodes.h"
#include "channel/request.h"

#include <string>

namespace opwright::channel {

/// Compiles a kernel for the cube core and for the vector core with `request.compiler`, and
/// counts the instructions of both. An error carries what the compiler printed.
Result<OpcodeCounts> compileAndCount(const std::string& sourcePath, const ChannelRequest& request);

} // namespace opwright::channel

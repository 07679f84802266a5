#pragma once

#include "app/cli/command.h"
#include "channel/request.h"
#include "core/result.h"

namespace opwright::cli {

Command stubCommand();
Command channelCommand();

/// A request that holds `-I`, `-D` and their like in the project's settings. A folder after `-I`
/// must exist.
Result<channel::ChannelRequest> kernelScanRequest(const Arguments& arguments);

} // namespace opwright::cli

#pragma once

#include "app/cli/command.h"
#include "channel/request.h"
#include "core/result.h"

#include <string>
#include <vector>

namespace opwright::cli {

Command stubCommand();
Command channelCommand();

/// `options`, followed by `-I` and `-D`.
std::vector<Option> withKernelScanOptions(std::vector<Option> options);
/// A request that holds what those two were given. A folder after `-I` must exist.
Result<channel::ChannelRequest> kernelScanRequest(const Arguments& arguments);

/// Rows of cells as lines, each column but the last padded to its widest cell.
std::string alignedRows(const std::vector<std::vector<std::string>>& rows,
                        std::string_view indent = {});

} // namespace opwright::cli

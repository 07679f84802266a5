#pragma once

#include "cpp/preprocessor.h"

#include <string>

namespace opwright::channel {

/// Makes `options` give the kernel the includes that the vendor's build would, also those that only
/// its flattened tree has. The SDK's headers are left out, since they name every API, used or not.
void searchAsTheBuildDoes(cpp::Options& options, const std::string& kernelPath);

/// Whether an include, as written, is one of the SDK's API headers.
bool isSdkHeader(std::string_view include);

} // namespace opwright::channel

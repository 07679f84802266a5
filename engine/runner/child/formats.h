#pragma once

#include "core/result.h"

#include <cstdint>
#include <string_view>

namespace opwright::runner {

/// The `ge::Format` of "NCHW", "FORMAT_NCHW" or "0".
Result<std::uint32_t> formatNumber(std::string_view name);
/// As in "NCHW"; the number itself for a format that has no name here.
std::string formatName(std::uint32_t number);

} // namespace opwright::runner

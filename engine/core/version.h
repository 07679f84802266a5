#pragma once

#include <string_view>

namespace opwright {

/// As in "1.0.0".
std::string_view version();

} // namespace opwright

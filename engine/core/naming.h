#pragma once

#include <string>
#include <string_view>

namespace opwright {

/// An operator's type as the name of its files and kernel: "AddV2" as "add_v2".
std::string inSnakeCase(std::string_view name);
/// The way back.
std::string inCamelCase(std::string_view snakeCase);

} // namespace opwright

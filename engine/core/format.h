#pragma once

#include <fmt/format.h>

#include <string>

namespace opwright {

std::string formattedFrom(fmt::string_view pattern, fmt::format_args arguments);

/// Use this for `fmt::format`. The static command line needs fmt header-only, where each
/// direct call site compiles the whole library again: seconds for every source file.
template <class... Args>
std::string formatted(fmt::format_string<const Args&...> pattern, const Args&... arguments)
{
    return formattedFrom(pattern, fmt::make_format_args(arguments...));
}

} // namespace opwright

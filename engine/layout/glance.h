#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace opwright::layout {

/// What a header seems to define. Far cheaper than lexing it, and wrong only in listing too much.
struct Glance
{
    /// Sorted, each once.
    std::vector<std::string> types;
    /// It uses the tiling macros, or defines a `*TilingData` struct.
    bool holdsTiling = false;
};

Glance glanceAt(std::string_view text);

} // namespace opwright::layout

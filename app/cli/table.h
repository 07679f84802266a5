#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace opwright::cli {

using TextRows = std::vector<std::vector<std::string>>;

struct TableStyle
{
    /// Before each line.
    std::string_view indent;
    /// The columns that are aligned to the right.
    std::vector<std::size_t> numeric;
};

/// Rows of cells as lines, each column padded to its widest cell.
std::string alignedText(const TextRows& rows, const TableStyle& style = {});

} // namespace opwright::cli

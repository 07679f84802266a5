#pragma once

#include "core/source_text.h"

namespace opwright::tiling::cross {

/// A row with more keeps this many cells and one more.
inline constexpr std::size_t maxCsvColumns = 16'384;

struct CsvRow
{
    /// Without its line ending.
    std::string_view text;
    /// Trimmed, and without their outer quotes.
    std::vector<std::string_view> cells;
    /// A quote that opens a cell is never closed, so the row runs to the end of the file.
    bool unclosed = false;
};

/// Takes the first row off `rest`. A cell that begins with a quote may hold separators and line
/// breaks, and one that begins with a bracket separators, as in `[8, 3, 1024]`.
CsvRow takeCsvRow(std::string_view& rest, char separator);
/// Takes the first line off `rest`, and gives it without its ending.
std::string_view takeCsvLine(std::string_view& rest);

} // namespace opwright::tiling::cross

#pragma once

#include "core/result.h"

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace opwright::tiling::cross {

enum class Column : std::uint8_t { Shape, Dim, Dtype, Ub, Cores, Soc };

inline constexpr std::array<std::string_view, 6> columnNames = {"shape", "dim",   "dtype",
                                                                "ub",    "cores", "soc"};
/// The columns that `caseTableCsv` appends.
inline constexpr std::string_view resultColumns =
    "intervalNum,loopTimes,tileDataNum,blockDim,tilingKey,workspace,tiles,ubBytes";

/// The column that a heading names, whatever its case, spaces and underscores.
std::optional<Column> columnNamed(std::string_view heading);

/// What the header of a table of cases says.
struct Columns
{
    std::size_t count = 0;
    /// For each `Column`, the index of its cells.
    std::array<std::optional<std::size_t>, columnNames.size()> places;
    /// Headings that name no input, no result and no remark such as "id" or "note".
    std::vector<std::string> unknown;

    std::optional<std::size_t> placeOf(Column column) const
    {
        return places[static_cast<std::size_t>(column)];
    }
};

/// Fails where a column is missing, stands twice, or seems misspelt.
Result<Columns> readColumns(std::span<const std::string_view> headings);

} // namespace opwright::tiling::cross

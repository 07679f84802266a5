#pragma once

#include "core/diagnostic.h"
#include "core/soc.h"
#include "tiling/cross/tiling.h"

namespace opwright::tiling::cross {

/// As many as a spreadsheet has rows.
inline constexpr std::size_t maxTableLines = 1'048'576;

struct TiledCase
{
    Shape shape;
    std::int64_t dim = 0;
    Tiling tiling;
    /// Where a table has it.
    Range row;
};

struct CaseTable
{
    std::vector<TiledCase> cases;
    /// An error for each row that cannot be read or tiled, and a warning for what is left out.
    Diagnostics diagnostics;
};

/// Tiles each row of a CSV file whose header names `shape`, `dim` and `dtype`. The columns `soc`,
/// `ub` and `cores`, where they are present and filled, replace `soc` or its figures. The header,
/// which may follow a title, also shows whether commas, semicolons or tabs part the cells.
CaseTable tileCaseTable(const Source& csv, const Soc& soc);

/// The inputs and results as CSV, which `tileCaseTable` reads back.
std::string caseTableCsv(std::span<const TiledCase> cases);

} // namespace opwright::tiling::cross

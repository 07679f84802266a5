#pragma once

#include "core/diagnostic.h"
#include "core/soc.h"
#include "tiling/cross/tiling.h"

namespace opwright::tiling::cross {

struct TiledCase
{
    Shape shape;
    std::int64_t dim = 0;
    Tiling tiling;
};

struct CaseTable
{
    std::vector<TiledCase> cases;
    /// One error for each row that cannot be read or tiled.
    Diagnostics diagnostics;
};

/// Tiles each row of a CSV file whose header names `shape`, `dim` and `dtype`. The columns `ub`
/// and `cores`, where they are present and filled, replace those of `soc`; others are ignored.
/// The header, which may follow a title, also shows whether commas, semicolons or tabs part the
/// cells.
CaseTable tileCaseTable(const Source& csv, const Soc& soc);

/// The inputs and results as CSV, which `tileCaseTable` reads back.
std::string caseTableCsv(std::span<const TiledCase> cases);

} // namespace opwright::tiling::cross

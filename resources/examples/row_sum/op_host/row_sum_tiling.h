#pragma once

#include "register/tilingdata_base.h"

namespace optiling {

// y[row] is the sum of x[row][0] to x[row][columns - 1]. A tile is some whole rows.
BEGIN_TILING_DATA_DEF(RowSumTilingData)
    TILING_DATA_FIELD_DEF(uint64_t, rows);
    TILING_DATA_FIELD_DEF(uint64_t, columns);
    TILING_DATA_FIELD_DEF(uint64_t, rowsPerCore);
    TILING_DATA_FIELD_DEF(uint64_t, rowsPerTile);
    TILING_DATA_FIELD_DEF(uint64_t, tilesPerCore);
END_TILING_DATA_DEF;

REGISTER_TILING_DATA_CLASS(RowSum, RowSumTilingData)

} // namespace optiling

// PadRows pads every row of a matrix on both sides.
#ifndef PAD_ROWS_TILING_H
#define PAD_ROWS_TILING_H

#include "register/tilingdata_base.h"

namespace optiling {

constexpr uint32_t MAX_DIMS = 4;

// 12 bytes for a compiler, but the host sends 16.
BEGIN_TILING_DATA_DEF(PadSplit)
    TILING_DATA_FIELD_DEF(uint32_t, rowsPerCore);
    TILING_DATA_FIELD_DEF(uint32_t, tailRows);
    TILING_DATA_FIELD_DEF(uint32_t, usedCores);
END_TILING_DATA_DEF;

BEGIN_TILING_DATA_DEF(PadRowsTilingData)
    TILING_DATA_FIELD_DEF(uint32_t, rows);
    TILING_DATA_FIELD_DEF_STRUCT(PadSplit, split);
    TILING_DATA_FIELD_DEF(uint8_t, mode); // 0 constant, 1 edge
    TILING_DATA_FIELD_DEF(uint64_t, rowLength);
    TILING_DATA_FIELD_DEF(uint16_t, padLeft);
    TILING_DATA_FIELD_DEF(uint16_t, padRight);
    TILING_DATA_FIELD_DEF(float, padValue);
    TILING_DATA_FIELD_DEF_ARR(int64_t, MAX_DIMS, shape);
END_TILING_DATA_DEF;

REGISTER_TILING_DATA_CLASS(PadSplitOp, PadSplit)
REGISTER_TILING_DATA_CLASS(PadRows, PadRowsTilingData)

} // namespace optiling

#endif

// MatScale multiplies two matrices on the cube unit and scales the product on the vector unit.
#ifndef MAT_SCALE_TILING_H
#define MAT_SCALE_TILING_H

#include "register/tilingdata_base.h"

#define MAX_CORES 48

namespace optiling {

BEGIN_TILING_DATA_DEF(MatBlock)
    TILING_DATA_FIELD_DEF(int32_t, m);
    TILING_DATA_FIELD_DEF(int32_t, n);
    TILING_DATA_FIELD_DEF(int32_t, k);
    TILING_DATA_FIELD_DEF(int32_t, depth);
END_TILING_DATA_DEF;

BEGIN_TILING_DATA_DEF(MatScaleTilingData)
    TILING_DATA_FIELD_DEF_STRUCT(MatBlock, whole);
    TILING_DATA_FIELD_DEF_STRUCT(MatBlock, perCore);
    TILING_DATA_FIELD_DEF(uint64_t, workspaceBytes);
    TILING_DATA_FIELD_DEF(float, scale);
    TILING_DATA_FIELD_DEF(uint32_t, tileLength);
    TILING_DATA_FIELD_DEF_ARR(uint32_t, MAX_CORES + 1, firstRow);
    TILING_DATA_FIELD_DEF(bool, transposed);
END_TILING_DATA_DEF;

REGISTER_TILING_DATA_CLASS(MatBlockOp, MatBlock)
REGISTER_TILING_DATA_CLASS(MatScale, MatScaleTilingData)

} // namespace optiling

#endif

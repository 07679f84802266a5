// This operator has one fault on purpose. A lesson, or `opwright probe`, finds it.
#include "log/log.h"
#include "register/op_def_registry.h"
#include "row_sum_tiling.h"
#include "tiling/platform/platform_ascendc.h"

#include <algorithm>

namespace optiling {

constexpr uint64_t BLOCK_BYTES = 32;
// Two buffers for x, so that copying overlaps computing, and one for the sums.
constexpr uint64_t BUFFER_COUNT = 3;

static ge::graphStatus TilingFunc(gert::TilingContext* context)
{
    const gert::Shape& x = context->GetInputShape(0)->GetStorageShape();
    const gert::Shape& y = context->GetOutputShape(0)->GetStorageShape();
    OP_CHECK_IF(x.IsScalar() || x.GetShapeSize() <= 0 || y.GetDimNum() != x.GetDimNum() - 1,
                OP_LOGE(context, "x needs elements, and y one axis less"), return ge::GRAPH_FAILED);
    const uint64_t columns = x.GetDim(x.GetDimNum() - 1);
    const uint64_t rows = x.GetShapeSize() / columns;

    const platform_ascendc::PlatformAscendC platform(context->GetPlatformInfo());
    const uint64_t cores = platform.GetCoreNumAiv();
    uint64_t ubBytes = 0;
    platform.GetCoreMemSize(platform_ascendc::CoreMemType::UB, ubBytes);

    const uint64_t elementBytes = ge::GetSizeByDataType(context->GetInputDesc(0)->GetDataType());
    const uint64_t rowBytes =
        (columns * elementBytes + BLOCK_BYTES - 1) / BLOCK_BYTES * BLOCK_BYTES;
    const uint64_t rowsPerCore = (rows + cores - 1) / cores;
    const uint64_t rowsPerTile = std::min(rowsPerCore, ubBytes / BUFFER_COUNT / rowBytes);
    const uint64_t tilesPerCore = (rowsPerCore + rowsPerTile - 1) / rowsPerTile;

    RowSumTilingData tiling;
    tiling.set_rows(rows);
    tiling.set_columns(columns);
    tiling.set_rowsPerCore(rowsPerCore);
    tiling.set_rowsPerTile(rowsPerTile);
    tiling.set_tilesPerCore(tilesPerCore);
    gert::TilingData* raw = context->GetRawTilingData();
    tiling.SaveToBuffer(raw->GetData(), raw->GetCapacity());
    raw->SetDataSize(tiling.GetDataSize());

    context->SetBlockDim((rows + rowsPerCore - 1) / rowsPerCore);
    context->GetWorkspaceSizes(1)[0] = 0;
    return ge::GRAPH_SUCCESS;
}

} // namespace optiling

namespace ge {

static graphStatus InferShape(gert::InferShapeContext* context)
{
    gert::Shape* y = context->GetOutputShape(0);
    *y = *context->GetInputShape(0);
    if (y->IsScalar())
        return GRAPH_FAILED;
    y->SetDimNum(y->GetDimNum() - 1);
    return GRAPH_SUCCESS;
}

} // namespace ge

namespace ops {

class RowSum : public OpDef
{
public:
    explicit RowSum(const char* name)
        : OpDef(name)
    {
        this->Input("x")
            .ParamType(REQUIRED)
            .DataType({ge::DT_FLOAT, ge::DT_FLOAT16})
            .Format({ge::FORMAT_ND, ge::FORMAT_ND});
        this->Output("y")
            .ParamType(REQUIRED)
            .DataType({ge::DT_FLOAT, ge::DT_FLOAT16})
            .Format({ge::FORMAT_ND, ge::FORMAT_ND});
        this->SetInferShape(ge::InferShape);
        this->AICore().SetTiling(optiling::TilingFunc).AddConfig("ascend910b");
    }
};

OP_ADD(RowSum);

} // namespace ops

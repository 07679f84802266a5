// The host side is sound. The kernel has one mistake on purpose, which `opwright probe` finds.
#include "pad_rows_tiling.h"
#include "register/op_def_registry.h"
#include "tiling/platform/platform_ascendc.h"

#include <cstring>

// How many elements go before each row, and how many after it.
static bool ReadPaddings(const gert::RuntimeAttrs* attributes, int64_t& left, int64_t& right)
{
    const auto* paddings = attributes->GetListInt(0);
    if (paddings == nullptr || paddings->GetSize() != 2)
        return false;
    left = paddings->GetData()[0];
    right = paddings->GetData()[1];
    return left >= 0 && right >= 0 && left <= UINT16_MAX && right <= UINT16_MAX;
}

namespace optiling {

static ge::graphStatus TilingFunc(gert::TilingContext* context)
{
    const gert::Shape& x = context->GetInputShape(0)->GetStorageShape();
    const gert::RuntimeAttrs* attributes = context->GetAttrs();
    int64_t left = 0;
    int64_t right = 0;
    if (x.IsScalar() || x.GetDimNum() > MAX_DIMS || x.GetShapeSize() <= 0
        || !ReadPaddings(attributes, left, right))
        return ge::GRAPH_FAILED;
    const uint64_t rowLength = x.GetDim(x.GetDimNum() - 1);
    const uint64_t rows = x.GetShapeSize() / rowLength;

    const platform_ascendc::PlatformAscendC platform(context->GetPlatformInfo());
    const uint64_t cores = platform.GetCoreNumAiv();
    uint64_t ubBytes = 0;
    platform.GetCoreMemSize(platform_ascendc::CoreMemType::UB, ubBytes);
    // One padded row is in the UB at a time.
    if (rows > UINT32_MAX || left + rowLength + right > ubBytes / 32 * 8)
        return ge::GRAPH_FAILED;
    const uint64_t rowsPerCore = (rows + cores - 1) / cores;
    const uint64_t usedCores = (rows + rowsPerCore - 1) / rowsPerCore;
    const bool repeatsEdge = std::strcmp(attributes->GetStr(1), "edge") == 0;

    PadRowsTilingData tiling;
    tiling.set_rows(rows);
    tiling.split.set_rowsPerCore(rowsPerCore);
    tiling.split.set_tailRows(rows - (usedCores - 1) * rowsPerCore);
    tiling.split.set_usedCores(usedCores);
    tiling.set_mode(repeatsEdge ? 1 : 0);
    tiling.set_rowLength(rowLength);
    tiling.set_padLeft(left);
    tiling.set_padRight(right);
    tiling.set_padValue(*attributes->GetFloat(2));
    int64_t shape[MAX_DIMS] = {};
    for (size_t axis = 0; axis < x.GetDimNum(); ++axis)
        shape[axis] = x.GetDim(axis);
    tiling.set_shape(shape);
    gert::TilingData* raw = context->GetRawTilingData();
    tiling.SaveToBuffer(raw->GetData(), raw->GetCapacity());
    raw->SetDataSize(tiling.GetDataSize());

    context->SetTilingKey(repeatsEdge ? 1 : 0);
    context->SetScheduleMode(1); // The kernel may wait for all cores.
    context->SetBlockDim(usedCores);
    context->GetWorkspaceSizes(1)[0] = platform.GetLibApiWorkSpaceSize();
    return ge::GRAPH_SUCCESS;
}

} // namespace optiling

namespace ge {

static graphStatus InferShape(gert::InferShapeContext* context)
{
    gert::Shape* y = context->GetOutputShape(0);
    *y = *context->GetInputShape(0);
    int64_t left = 0;
    int64_t right = 0;
    if (y->IsScalar() || !ReadPaddings(context->GetAttrs(), left, right))
        return GRAPH_FAILED;
    const size_t last = y->GetDimNum() - 1;
    if (y->GetDim(last) >= 0)
        y->SetDim(last, left + y->GetDim(last) + right);
    return GRAPH_SUCCESS;
}

} // namespace ge

namespace ops {

class PadRows : public OpDef
{
public:
    explicit PadRows(const char* name)
        : OpDef(name)
    {
        this->Input("x").ParamType(REQUIRED).DataType({ge::DT_FLOAT}).Format({ge::FORMAT_ND});
        this->Output("y").ParamType(REQUIRED).DataType({ge::DT_FLOAT}).Format({ge::FORMAT_ND});
        this->Attr("paddings").AttrType(OPTIONAL).ListInt({1, 1});
        this->Attr("mode").AttrType(OPTIONAL).String("constant");
        this->Attr("pad_value").AttrType(OPTIONAL).Float(0.0);
        this->SetInferShape(ge::InferShape);
        this->AICore().SetTiling(optiling::TilingFunc).AddConfig("ascend910b");
    }
};

OP_ADD(PadRows);

} // namespace ops

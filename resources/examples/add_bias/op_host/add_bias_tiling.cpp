#include "../op_kernel/add_bias_tiling_data.h"
#include "../op_kernel/add_bias_tiling_key.h"
#include "log/log.h"
#include "register/op_impl_registry.h"
#include "tiling/platform/platform_ascendc.h"
#include "util/math_util.h"

#include <algorithm>

namespace optiling {

using Ops::Base::CeilAlign;
using Ops::Base::CeilDiv;
using Ops::Base::FloorAlign;

constexpr uint64_t BLOCK_BYTES = 32;
// Two buffers each for x and y, so that copying overlaps computing, and one for the bias.
constexpr uint64_t BUFFER_COUNT = 5;

static ge::graphStatus AddBiasTiling(gert::TilingContext* context)
{
    OP_CHECK_NULL_WITH_CONTEXT(context, context->GetInputShape(0));
    OP_CHECK_NULL_WITH_CONTEXT(context, context->GetInputShape(1));
    const gert::Shape& x = context->GetInputShape(0)->GetStorageShape();
    const gert::Shape& bias = context->GetInputShape(1)->GetStorageShape();
    OP_CHECK_IF(x.IsScalar() || x.GetShapeSize() < 0,
                OP_LOGE(context, "x needs at least one axis, and known extents"),
                return ge::GRAPH_FAILED);
    const uint64_t columns = x.GetDim(x.GetDimNum() - 1);
    OP_CHECK_IF(bias.GetDimNum() != 1 || static_cast<uint64_t>(bias.GetDim(0)) != columns,
                OP_LOGE(context, "bias must be a vector of %lu values", columns),
                return ge::GRAPH_FAILED);

    const platform_ascendc::PlatformAscendC platform(context->GetPlatformInfo());
    const uint64_t cores = platform.GetCoreNumAiv();
    uint64_t ubBytes = 0;
    platform.GetCoreMemSize(platform_ascendc::CoreMemType::UB, ubBytes);
    const uint64_t elementBytes = ge::GetSizeByDataType(context->GetInputDesc(0)->GetDataType());
    const uint64_t longestTile = FloorAlign(ubBytes / BUFFER_COUNT, BLOCK_BYTES) / elementBytes;
    OP_CHECK_IF(longestTile == 0, OP_LOGE(context, "the UB is too small"), return ge::GRAPH_FAILED);

    auto* tiling = context->GetTilingData<AddBiasTilingData>();
    OP_CHECK_NULL_WITH_CONTEXT(context, tiling);
    tiling->rows = columns == 0 ? 0 : x.GetShapeSize() / columns;
    tiling->columns = columns;
    tiling->rowsPerCore = std::max<uint64_t>(CeilDiv(tiling->rows, cores), 1);
    tiling->tileLength = std::min(longestTile, CeilAlign(columns, BLOCK_BYTES / elementBytes));
    tiling->scale = *context->GetAttrs()->GetFloat(0);
    OP_LOGD(context, "%lu rows for each core, in tiles of %u", tiling->rowsPerCore,
            tiling->tileLength);

    const uint64_t mode = columns <= longestTile ? ADD_BIAS_WHOLE_ROWS : ADD_BIAS_SPLIT_ROWS;
    context->SetTilingKey(GET_TPL_TILING_KEY(mode));
    context->SetBlockDim(std::max<uint64_t>(CeilDiv(tiling->rows, tiling->rowsPerCore), 1));
    context->GetWorkspaceSizes(1)[0] = 0;
    return ge::GRAPH_SUCCESS;
}

IMPL_OP_OPTILING(AddBias).Tiling(AddBiasTiling);

} // namespace optiling

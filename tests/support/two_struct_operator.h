#pragma once

#include <string_view>

namespace opwright::test {

/// The source of `Rows`, which fills another struct below ten rows and refuses a chip of under 20
/// cores, and of `Bare`, which has no definition.
inline constexpr std::string_view twoStructOperator = R"(#include "log/log.h"
struct LongTilingData { int64_t rows; int64_t half; };
struct ShortTilingData { int32_t extra; int32_t rows; };
static ge::graphStatus Tile(gert::TilingContext* context)
{
    if (platform_ascendc::PlatformAscendC(context->GetPlatformInfo()).GetCoreNumAiv() < 20) {
        OP_LOGE(context, "too few cores");
        return ge::GRAPH_FAILED;
    }
    const int64_t rows = context->GetInputShape(0)->GetStorageShape().GetDim(0);
    if (rows < 10)
        *context->GetTilingData<ShortTilingData>() = {int32_t(2 * rows), int32_t(rows)};
    else
        *context->GetTilingData<LongTilingData>() = {rows, rows / 2};
    return context->SetBlockDim(1);
}
IMPL_OP_OPTILING(Rows).Tiling(Tile);
IMPL_OP_OPTILING(Bare).Tiling([](gert::TilingContext* c) { return c->SetBlockDim(9); });
struct Rows : ops::OpDef {
    explicit Rows(const char* name) : OpDef(name)
    {
        Input("x").DataType({ge::DT_FLOAT});
        AICore().AddConfig("ascend910b").AddConfig("ascend310p");
    }
};
OP_ADD(Rows);
)";

} // namespace opwright::test

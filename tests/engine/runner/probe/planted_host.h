#pragma once

#include <string_view>

namespace opwright::test {

/// An operator without a kernel. Each line that is marked goes wrong under one condition only.
inline constexpr std::string_view plantedHostSource = R"(
#include "log/log.h"
#include "register/op_def_registry.h"
#include "register/op_impl_registry.h"
#include "tiling/platform/platform_ascendc.h"
struct PlantedTilingData { int64_t count; uint32_t span; int32_t tile; int64_t sink; };
static int64_t widest = 0;
static ge::graphStatus Tile(gert::TilingContext* context)
{
    const int64_t count = context->GetInputShape(0)->GetStorageShape().GetShapeSize();
    const platform_ascendc::PlatformAscendC chip(context->GetPlatformInfo());
    const bool small = chip.GetSocVersion() == platform_ascendc::SocVersion::ASCEND310P;
    const ge::DataType x = context->GetInputDesc(0)->GetDataType();
    auto* data = context->GetTilingData<PlantedTilingData>();
    *data = {count, uint32_t(count), 5000, 0};
    int64_t sink = 0;
    sink += 1 / (context->GetInputDesc(1)->GetDataType() != ge::DT_INT64); // second column
    sink += 1 / !(small && x == ge::DT_INT8); // dtype of one chip
    sink += 1 / !(small && x == ge::DT_FLOAT); // never: not a dtype of that chip
    sink += 1 / *context->GetAttrs()->GetInt(0); // attribute
    sink += 1 / !context->GetDeterministic(); // deterministic
    sink += 1 / (context->GetOptionalInputShape(2) != nullptr); // optional
    sink += 1 / (count != 10001); // two tiles and one
    sink += 1 / (count != 0); // empty
    sink += 1 / (count != 47); // opwright: ignore crash
    widest = std::max(widest, count);
    context->SetTilingKey(widest > 100);
    return context->SetBlockDim(count == 33 ? 100 : 1);
}
IMPL_OP_OPTILING(Planted).Tiling(Tile);
struct Planted : ops::OpDef {
    explicit Planted(const char* name) : OpDef(name)
    {
        Input("x").DataType({ge::DT_FLOAT, ge::DT_FLOAT});
        Input("index").DataType({ge::DT_INT32, ge::DT_INT64});
        Input("bias").ParamType(ops::OPTIONAL).DataType({ge::DT_FLOAT, ge::DT_FLOAT});
        Output("y").DataType({ge::DT_FLOAT, ge::DT_FLOAT});
        Attr("parts").AttrType(ops::REQUIRED).Int();
        ops::OpAICoreConfig small;
        small.Input("x").DataType({ge::DT_FLOAT16, ge::DT_INT8});
        small.Input("index").DataType({ge::DT_INT32, ge::DT_INT32});
        AICore().AddConfig("ascend910b").AddConfig("ascend310p", small).AddConfig("kirinx90");
    }
};
OP_ADD(Planted);
)";

/// It takes only x of 7 columns with a table of 5 by 3, which no guess finds.
inline constexpr std::string_view pickySource = R"(
#include "log/log.h"
#include "register/op_def_registry.h"
#include "register/op_impl_registry.h"
static ge::graphStatus Tile(gert::TilingContext* context)
{
    const gert::Shape& x = context->GetInputShape(0)->GetStorageShape();
    OP_CHECK_IF(x.GetDimNum() != 2 || x.GetDim(1) != 7
                    || context->GetInputShape(1)->GetStorageShape() != gert::Shape({5, 3}),
                OP_LOGE(context, "wrong shapes"), return ge::GRAPH_FAILED);
    return context->SetBlockDim(1);
}
IMPL_OP_OPTILING(Picky).Tiling(Tile);
struct Picky : ops::OpDef {
    explicit Picky(const char* name) : OpDef(name)
    {
        Input("x").DataType({ge::DT_FLOAT});
        Input("table").DataType({ge::DT_FLOAT});
        Output("y").DataType({ge::DT_FLOAT});
        AICore().AddConfig("ascend910b");
    }
};
OP_ADD(Picky);
)";

/// Each of its three further inputs has a shape of its own. It takes a step for each element, and
/// has a tail that drops to 0 shortly before 2^32 elements.
inline constexpr std::string_view fussySource = R"(
#include "log/log.h"
#include "register/op_def_registry.h"
#include "register/op_impl_registry.h"
struct FussyTilingData { int64_t tail; };
static ge::graphStatus Tile(gert::TilingContext* context)
{
    const auto shape = [&](int index) { return context->GetInputShape(index)->GetStorageShape(); };
    const gert::Shape x = shape(0);
    OP_CHECK_IF(x.GetDimNum() != 2, OP_LOGE(context, "x"), return ge::GRAPH_FAILED);
    OP_CHECK_IF(shape(1) != gert::Shape({x[0]}), OP_LOGE(context, "rows"), return ge::GRAPH_FAILED);
    OP_CHECK_IF(shape(2) != gert::Shape({1, x[1]}), OP_LOGE(context, "scale"), return ge::GRAPH_FAILED);
    OP_CHECK_IF(shape(3).GetShapeSize() != 1, OP_LOGE(context, "alpha"), return ge::GRAPH_FAILED);
    for (volatile int64_t row = 0; row < x[0] && x[1] == 1; ++row) {}
    context->GetTilingData<FussyTilingData>()->tail = (x.GetShapeSize() >> 24) % 252;
    return context->SetBlockDim(1);
}
IMPL_OP_OPTILING(Fussy).Tiling(Tile);
struct Fussy : ops::OpDef {
    explicit Fussy(const char* name) : OpDef(name)
    {
        for (const char* port : {"x", "rows", "scale", "alpha"})
            Input(port).DataType({ge::DT_FLOAT});
        Output("y").DataType({ge::DT_FLOAT});
        AICore().AddConfig("ascend910b");
    }
};
OP_ADD(Fussy);
)";

inline constexpr std::string_view pickyUnitTest = R"(
#include <gtest/gtest.h>
#include "tiling_case_executor.h"
#include "tiling_context_faker.h"
TEST(PickyTiling, Rows)
{
    int info = 0;
    gert::TilingContextPara test("Picky",
        {{{{90, 7}, {90, 7}}, ge::DT_FLOAT, ge::FORMAT_ND},
         {{{5, 3}, {5, 3}}, ge::DT_FLOAT, ge::FORMAT_ND}},
        {{{{90, 7}, {90, 7}}, ge::DT_FLOAT, ge::FORMAT_ND}}, &info);
    ExecuteTestCase(test, ge::GRAPH_SUCCESS, 0, std::vector<size_t>{});
}
)";

inline constexpr std::string_view pickySettings = R"({"version": 1, "cases": {"Picky": {
  "inputs": [{"shape": [11, 7], "dtype": "float32"}, {"shape": [5, 3], "dtype": "float32"}],
  "outputs": [{"shape": [11, 7], "dtype": "float32"}]}}})";

} // namespace opwright::test

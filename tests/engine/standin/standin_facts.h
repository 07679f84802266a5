#pragma once

#include <string_view>

namespace opwright::test {

/// An operator that logs each fact about the stand-ins that does not hold. The attribute chooses a
/// misuse that crashes with the vendor's headers too.
inline constexpr std::string_view standinFactsSource = R"(
#include "log/log.h"
#include "register/op_def_registry.h"
#include "register/tilingdata_base.h"
#include "tiling/template_argument.h"
#include "util/bfloat16.h"
#include "util/fp16.h"
#include "util/math_util.h"
using namespace Ops::Base;

// Operators have things of their own by these names.
namespace Ops::Base { struct TilingBaseClass {}; }
constexpr int FLT_EPSILON = 1;

BEGIN_TILING_DATA_DEF(Inner) TILING_DATA_FIELD_DEF(uint16_t, count) END_TILING_DATA_DEF
#pragma pack(push, 1)
BEGIN_TILING_DATA_DEF(Outer)
    TILING_DATA_FIELD_DEF(uint8_t, flag)
    TILING_DATA_FIELD_DEF_ARR(uint16_t, 2, pair)
    TILING_DATA_FIELD_DEF_STRUCT(Inner, inner)
    TILING_DATA_FIELD_DEF(uint32_t, last)
END_TILING_DATA_DEF
#pragma pack(pop)

ASCENDC_TPL_SEL(ASCENDC_TPL_ARGS_SEL(ASCENDC_TPL_BOOL_SEL(Undeclared, 0)));
ASCENDC_TPL_ARGS_DECL(Facts, ASCENDC_TPL_UINT_DECL(A, 4, ASCENDC_TPL_UI_LIST, 10, 20),
                      ASCENDC_TPL_BOOL_DECL(B, 0, 1));
ASCENDC_TPL_SEL(ASCENDC_TPL_ARGS_SEL(ASCENDC_TPL_UINT_SEL(A, ASCENDC_TPL_UI_LIST, 20),
                                     ASCENDC_TPL_BOOL_SEL(B, 0, 1)));

#define FACT(...) if (!(__VA_ARGS__)) printf("not so: %s\n", #__VA_ARGS__)

static void numbers()
{
    FACT(abs(-5.5) == 5.5 && abs(-5000000000L) == 5000000000L);
    FACT(FloorDiv(65, 32) == 2 && CeilDiv(65, 32) == 3 && CeilDiv(64, 32) == 2);
    FACT(FloorAlign(65, 32) == 64 && CeilAlign(65, 32) == 96);
    FACT(FloorDiv(-7, 2) == -3 && CeilDiv(-7, 2) == -3 && CeilAlign(-7, 2) == -6);
    FACT(FloorDiv(7, 0) == 7 && CeilDiv(7, 0) == 7 && CeilAlign(7, 0) == 0);
    FACT(CeilAlign(INT_MAX, 2) == INT_MAX);
    FACT(IsFloatEqual(INFINITY, INFINITY) && !IsFloatEqual(NAN, NAN));
    FACT(fp16_t(uint16_t{0xC100}).toFloat() == -2.5F && fp16_t(uint16_t{1}).toFloat() == 0x1p-24F);
    FACT(fp16_t(2).val == 0x4000 && fp16_t(1.5F).val == 0x3E00 && fp16_t(1e9).val == 0x7BFF);
    FACT(bfloat16(1.5F).value == 0x3FC0);
    FACT(gert::Shape().GetShapeSize() == 1 && ge::Shape().GetShapeSize() == 0);
    FACT(gert::Shape{INT64_MAX, 2}.GetShapeSize() == gert::Shape::kInvalidDimValue);
    FACT(ge::PARAM_INVALID != ge::GRAPH_PARAM_INVALID);
    FACT(GET_TPL_TILING_KEY(20, 1) == 0x11);
    char room[4] = "abc";
    FACT(memcpy_s(room, sizeof room, "12345", 5) != EOK && room[0] == 0);
    FACT(strcpy_s(room, sizeof room, "xyz") == EOK && room[2] == 'z');
}

static ge::graphStatus Tile(gert::TilingContext* context)
{
    context->SetBlockDim(1);
    const gert::Shape* nothing = nullptr;
    switch (*context->GetAttrs()->GetInt(0)) {
    case 1: context->GetTilingData<Inner>()->set_count(1); break;
    case 2: { Inner first; Inner second = first; } break;
    case 3: OP_LOGE(context, "%zu", nothing->GetDimNum()); break;
    case 4: return context->SetTilingKey(GET_TPL_TILING_KEY(10, 1));
    }
    numbers();
    FACT(context->GetWorkspaceSizes(20) != nullptr);
    FACT(context->GetInputTensor(1) != nullptr && context->GetInputShape(1) == nullptr);
    FACT(context->GetAttrs()->GetAttrNum() == 2 && *context->GetAttrs()->GetInt(1) == 9);
    FACT(context->GetDeterministic() == 1);
    FACT(context->GetInputDesc(0)->GetOriginFormat() == ge::FORMAT_ND);
    FACT(context->GetInputDesc(0)->GetStorageFormat() == ge::FORMAT_FRACTAL_NZ);
    FACT(context->GetPlatformInfo()->GetCoreNumByType("VectorCore") == 7);

    Outer tiling;
    const uint16_t pair[] = {2, 3};
    tiling.set_flag(1);
    tiling.set_pair(pair);
    tiling.inner.set_count(4);
    tiling.set_last(5);
    gert::TilingData* raw = context->GetRawTilingData();
    tiling.SaveToBuffer(raw->GetData(), raw->GetCapacity());
    raw->SetDataSize(tiling.GetDataSize());
    return ge::GRAPH_SUCCESS;
}
struct Facts : ops::OpDef {
    explicit Facts(const char* name) : OpDef(name) { Attr("misuse").Int(); }
};
OP_ADD(Facts);
IMPL_OP_OPTILING(Facts).Tiling(Tile).PrivateAttr("hidden", 9L);
)";

} // namespace opwright::test

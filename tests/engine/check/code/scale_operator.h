#pragma once

#include <map>
#include <string>

namespace opwright::test {

/// A sound operator with something for each rule on code to hold against something else.
inline const std::map<std::string, std::string> scaleOperator = {
    {"op_host/scale_def.cpp", R"cpp(#include "register/op_def_registry.h"
namespace ops {
class Scale : public OpDef {
public:
    explicit Scale(const char* name) : OpDef(name)
    {
        Input("x").ParamType(REQUIRED).DataType({ge::DT_FLOAT}).Format({ge::FORMAT_ND});
        Input("axes").ParamType(REQUIRED).DataType({ge::DT_INT64}).Format({ge::FORMAT_ND}).ValueDepend(REQUIRED);
        Input("bias").ParamType(OPTIONAL).DataType({ge::DT_FLOAT}).Format({ge::FORMAT_ND});
        Input("mask").ParamType(OPTIONAL).DataType({ge::DT_FLOAT}).Format({ge::FORMAT_ND});
        Output("y").ParamType(REQUIRED).DataType({ge::DT_FLOAT}).Format({ge::FORMAT_ND});
        Attr("gain").AttrType(OPTIONAL).Float(0.5f);
        Attr("rounds").AttrType(OPTIONAL).Int(1);
        AICore().AddConfig("ascend910b");
    }
};
OP_ADD(Scale);
}
)cpp"},
    {"op_host/scale_infershape.cpp", R"cpp(#include "register/op_impl_registry.h"
static ge::graphStatus infer(gert::InferShapeContext* context)
{
    *context->GetOutputShape(0) = *context->GetInputShape(0);
    return ge::GRAPH_SUCCESS;
}
IMPL_OP_INFERSHAPE(Scale).InferShape(infer);
)cpp"},
    {"op_host/scale_tiling.h", R"cpp(#ifndef SCALE_TILING_H
#define SCALE_TILING_H
#include "register/tilingdata_base.h"
enum class Port { X, Axes, Bias, Mask };
constexpr uint64_t smallKey = 1;
#define LARGE_KEY 2
BEGIN_TILING_DATA_DEF(ScaleTilingData)
TILING_DATA_FIELD_DEF(int64_t, count);
TILING_DATA_FIELD_DEF(int64_t, tile);
TILING_DATA_FIELD_DEF(int64_t, rounds);
TILING_DATA_FIELD_DEF(float, gain);
END_TILING_DATA_DEF;
REGISTER_TILING_DATA_CLASS(Scale, ScaleTilingData)
#endif
)cpp"},
    {"op_host/scale_tiling.cpp", R"cpp(#include "scale_tiling.h"
const size_t gainIndex = 0;
static uint64_t keyFor(int64_t count)
{
    return count > 4096 ? LARGE_KEY : smallKey;
}
static ge::graphStatus tile(gert::TilingContext* context)
{
    const int64_t count = context->GetInputShape(0)->GetStorageShape().GetShapeSize();
    const gert::Tensor* axes = context->GetInputTensor(static_cast<size_t>(Port::Axes));
    const int64_t axis = axes->GetData<int64_t>()[0];
    const bool biased = context->GetOptionalInputDesc(2) != nullptr;
    const bool masked = context->GetOptionalInputShape(static_cast<size_t>(Port::Mask)) != nullptr;
    const float* gain = context->GetAttrs()->GetFloat(gainIndex);
    const float factor = gain != nullptr ? *gain : 1.0f;
    ScaleTilingData data;
    data.set_count(count);
    data.set_tile(biased || masked ? 64 : axis);
    data.set_rounds(*context->GetAttrs()->GetAttrPointer<int32_t>(1));
    data.set_gain(factor);
    uint64_t key = 0;
    key = keyFor(count);
    context->SetTilingKey(key);
    context->SetBlockDim(8);
    context->SetScheduleMode(1);
    data.SaveToBuffer(context->GetRawTilingData()->GetData(), 64);
    return ge::GRAPH_SUCCESS;
}
IMPL_OP_OPTILING(Scale).Tiling(tile);
)cpp"},
    {"op_kernel/scale_body.h", R"cpp(template <class T>
class ScaleBody {
public:
    __aicore__ void Run(const ScaleTilingData* tiling)
    {
        for (int64_t i = 0; i < tiling->count / tiling->tile * tiling->rounds; ++i) {
            SetAtomicAdd<T>();
            Copy(i, tiling->gain);
            SetAtomicNone();
        }
        AscendC::SyncAll();
    }
};
)cpp"},
    {"op_kernel/scale.cpp", R"cpp(#include "kernel_operator.h"
#include "scale_body.h"
extern "C" __global__ __aicore__ void scale(GM_ADDR x, GM_ADDR axes, GM_ADDR bias, GM_ADDR mask,
                                            GM_ADDR y, GM_ADDR workspace, GM_ADDR tiling)
{
    GET_TILING_DATA(data, tiling);
    ScaleBody<DTYPE_X> body;
    if (TILING_KEY_IS(1)) {
        body.Run(&data);
    } else if (TILING_KEY_IS(2) && data.count > 0) {
        body.Run(&data);
    }
}
)cpp"}};

} // namespace opwright::test

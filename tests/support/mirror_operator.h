#pragma once

#include "tests/support/test.h"

namespace opwright::test {

/// Writes an operator that copies N floats in one piece, through two buffers that each hold them
/// all. So it needs 8 N bytes of UB, and its `InitBuffer` call is on line 12. Gives its folder.
inline std::string writeMirrorOperator(const Scratch& scratch, const std::string& name)
{
    scratch.write(name + "/op_kernel/mirror_tiling.h", R"(#pragma once
#include <cstdint>
struct MirrorTiling { int64_t count; };
)");
    scratch.write(name + "/op_kernel/mirror.cpp", R"(#include "kernel_operator.h"
#include "mirror_tiling.h"
using namespace AscendC;
extern "C" __global__ __aicore__ void mirror(GM_ADDR x, GM_ADDR y, GM_ADDR work, GM_ADDR tiling)
{
    REGISTER_TILING_DEFAULT(MirrorTiling);
    GET_TILING_DATA(plan, tiling);
    const uint32_t bytes = plan.count * sizeof(float);
    GlobalTensor<float> input, output;
    TPipe pipe;
    TQueBind<TPosition::VECIN, TPosition::VECOUT, 1> stage;
    pipe.InitBuffer(stage, 2, bytes);
    input.SetGlobalBuffer((__gm__ float*)x);
    output.SetGlobalBuffer((__gm__ float*)y);
    LocalTensor<float> tile = stage.AllocTensor<float>();
    DataCopyPad(tile, input, DataCopyExtParams(1, bytes, 0, 0, 0), {});
    stage.EnQue(tile);
    tile = stage.DeQue<float>();
    DataCopyPad(output, tile, DataCopyExtParams(1, bytes, 0, 0, 0));
    stage.FreeTensor(tile);
}
)");
    scratch.write(name + "/op_host/mirror.cpp", R"(#include "register/op_def_registry.h"
#include "../op_kernel/mirror_tiling.h"
static ge::graphStatus tile(gert::TilingContext* context)
{
    const gert::Shape& shape = context->GetInputShape(0)->GetStorageShape();
    context->GetTilingData<MirrorTiling>()->count = shape.GetShapeSize();
    return context->SetBlockDim(1);
}
static ge::graphStatus infer(gert::InferShapeContext* context)
{
    *context->GetOutputShape(0) = {context->GetInputShape(0)->GetShapeSize()};
    return ge::GRAPH_SUCCESS;
}
namespace ops {
class Mirror : public OpDef {
public:
    explicit Mirror(const char* name) : OpDef(name)
    {
        Input("x").ParamType(REQUIRED).DataType({ge::DT_FLOAT}).Format({ge::FORMAT_ND});
        Output("y").ParamType(REQUIRED).DataType({ge::DT_FLOAT}).Format({ge::FORMAT_ND});
        SetInferShape(infer);
        AICore().SetTiling(tile).AddConfig("ascend910b");
    }
};
OP_ADD(Mirror);
}
)");
    return scratch.path(name);
}

} // namespace opwright::test

#pragma once

#include <string_view>

namespace opwright::test {

/// Both styles of registration, `Follow`, and opbase's helpers without opbase. Each tiling key is
/// the number of elements of the output.
inline constexpr std::string_view inferenceSource = R"(
#include "op_host/infershape_broadcast_util.h"
#include "op_host/infershape_reduce_util.h"
#include "register/op_def_registry.h"
static ge::graphStatus Tile(gert::TilingContext* context) {
    context->SetBlockDim(1);
    return context->SetTilingKey(context->GetOutputShape(0)->GetStorageShape().GetShapeSize());
}
static ge::graphStatus Halve(gert::InferShapeContext* context) {
    const gert::Shape& x = *context->GetInputShape(0);
    *context->GetOutputShape(0) = {x[0] / x[1]};
    return ge::GRAPH_SUCCESS;
}
static ge::graphStatus ToBool(gert::InferDataTypeContext* context) {
    return context->SetOutputDataType(0, ge::DT_BOOL);
}
struct Old : ops::OpDef {
    explicit Old(const char* name) : OpDef(name) {
        Input("x").DataType({ge::DT_FLOAT}).Format({ge::FORMAT_ND});
        Output("y").DataType({ge::DT_INT8}).Format({ge::FORMAT_ND});
        SetInferShape(Halve).AICore().SetTiling(Tile).AddConfig("ascend910b");
    }
};
OP_ADD(Old);
struct Same : ops::OpDef {
    explicit Same(const char* name) : OpDef(name) {
        Input("x").DataType({ge::DT_FLOAT}).Format({ge::FORMAT_ND});
        Output("y").Follow("x");
        AICore().SetTiling(Tile).AddConfig("ascend910b");
    }
};
OP_ADD(Same);
IMPL_OP_OPTILING(Less).Tiling(Tile);
IMPL_OP_INFERSHAPE(Less).InferShape(Ops::Base::InferShape4Broadcast).InferDataType(ToBool);
IMPL_OP_INFERSHAPE(Sum).InferShape(Ops::Base::InferShape4Reduce);
)";

inline constexpr std::string_view inferenceCases = R"(
{"opType":"Old","inputs":[{"shape":[12,4],"dtype":"float32"}]}
{"opType":"Old","inputs":[{"shape":[12,0],"dtype":"float32"}],"outputs":[{}]}
{"opType":"Same","inputs":[{"shape":[5,2],"dtype":"float32"}],"outputs":[{"shape":[7],"dtype":"float32"}]}
{"opType":"Less","inputs":[{"shape":[3,1],"dtype":"int8"},{"shape":[2,1,5],"dtype":"int8"}],"outputs":[{}]}
{"opType":"Less","inputs":[{"shape":[3],"dtype":"int8"},{"shape":[2],"dtype":"int8"}],"outputs":[{}]}
{"opType":"Sum","inputs":[{"shape":[2,3,4],"dtype":"int8"},{"shape":[1],"dtype":"int32","constHex":"ffffffff"}],"outputs":[{"dtype":"int8"}],"attrs":[{"name":"keep","type":"bool","value":true}]}
)";

} // namespace opwright::test

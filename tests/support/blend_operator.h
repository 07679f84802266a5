#pragma once

#include "core/format.h"

#include <map>
#include <string>

/// A sound operator with every kind of file that repeats its definition. It is never built.
namespace opwright::test::blend {

inline constexpr const char* definitionPath = "op_host/blend_def.cpp";
inline constexpr const char* inferencePath = "op_host/blend_infershape.cpp";
inline constexpr const char* binariesPath = "op_host/config/ascend910b/blend_binary.json";
inline constexpr const char* keyPath = "op_host/config/ascend910b/blend_simplified_key.ini";
inline constexpr const char* iniPath = "op_host/config/blend.ini";
inline constexpr const char* prototypePath = "op_graph/blend_proto.h";

inline constexpr const char* definition = R"cpp(#include "register/op_def_registry.h"
namespace ops {
class Blend : public OpDef {
public:
    explicit Blend(const char* name) : OpDef(name)
    {
        Input("x").DataType({ge::DT_FLOAT16, ge::DT_FLOAT})
            .Format({ge::FORMAT_ND, ge::FORMAT_ND})
            .UnknownShapeFormat({ge::FORMAT_ND, ge::FORMAT_ND});
        Input("mask").ParamType(OPTIONAL).DataType({ge::DT_BOOL, ge::DT_BOOL});
        Output("y").DataType({ge::DT_FLOAT16, ge::DT_FLOAT});
        Attr("axis").Int();
        Attr("epsilon").AttrType(OPTIONAL).Float(0.5);
        AICore().AddConfig("ascend910b");
    }
};
OP_ADD(Blend);
}
)cpp";

inline std::string binaryFor(std::string_view dtype)
{
    return formatted(R"json(  {{"bin_filename": "Blend_{0}",
   "inputs": [{{"name": "x", "index": 0, "dtype": "{0}", "format": "ND", "paramType": "required"}},
              {{"name": "mask", "index": 1, "dtype": "bool", "format": "ND", "paramType": "optional"}}],
   "outputs": [{{"name": "y", "index": 0, "dtype": "{0}", "format": "ND", "paramType": "required"}}],
   "attrs": [{{"name": "axis", "dtype": "int"}}, {{"name": "epsilon", "dtype": "float"}}]}})json",
                     dtype);
}

/// By path.
inline std::map<std::string, std::string> files()
{
    return {{definitionPath, definition},
            {inferencePath, "IMPL_OP_INFERSHAPE(Blend).InferShape(SameShape);\n"},
            {binariesPath,
             formatted("{{\"op_type\": \"Blend\",\n \"op_list\": [\n{},\n{}]}}\n",
                       binaryFor("float16"), binaryFor("float32"))},
            {keyPath, "[Blend]\ndefault=0\n"},
            {iniPath, R"ini([Blend]
input0.name=x
input0.paramType=required
input0.dtype=float16,float
input0.format=ND,ND
input1.name=mask
input1.paramType=optional
input1.dtype=bool,bool
input1.format=ND,ND
output0.name=y
output0.paramType=required
output0.dtype=float16,float
output0.format=ND,ND
attr.list=axis,epsilon
attr_axis.type=int
attr_axis.value=all
attr_axis.paramType=required
attr_epsilon.type=float
attr_epsilon.value=all
attr_epsilon.paramType=optional
)ini"},
            {prototypePath, R"cpp(REG_OP(Blend)
    .INPUT(x, TensorType({DT_FLOAT16, DT_FLOAT}))
    .OPTIONAL_INPUT(mask, TensorType({DT_BOOL}))
    .OUTPUT(y, TensorType({DT_FLOAT16, DT_FLOAT}))
    .REQUIRED_ATTR(axis, Int)
    .ATTR(epsilon, Float, 0.5)
    .OP_END_FACTORY_REG(Blend)
)cpp"}};
}

} // namespace opwright::test::blend

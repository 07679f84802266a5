#include "register/op_def_registry.h"

namespace ops {

class AddBias : public OpDef
{
public:
    explicit AddBias(const char* name)
        : OpDef(name)
    {
        const std::vector<ge::DataType> dtypes{ge::DT_FLOAT16, ge::DT_FLOAT};
        const std::vector<ge::Format> formats{ge::FORMAT_ND, ge::FORMAT_ND};
        Input("x").ParamType(REQUIRED).DataType(dtypes).Format(formats);
        Input("bias").ParamType(REQUIRED).DataType(dtypes).Format(formats);
        Output("y").ParamType(REQUIRED).DataType(dtypes).Format(formats);
        Attr("scale").AttrType(OPTIONAL).Float(1.0F);
        AICore().AddConfig("ascend910b");
    }
};

OP_ADD(AddBias);

} // namespace ops

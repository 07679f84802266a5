#pragma once

#include "hooks.h"
#include "tensor.h"

// What a definition's support checks and format choices are given. Only graph compilation calls
// those, so they must compile and no more.

namespace ge {

#define STANDIN_GRAPH_ONLY(Result, name)                                                           \
    template <class... Args>                                                                       \
    Result name(const Args&... /*arguments*/) const                                                \
    {                                                                                              \
        ::standin::missing("ge::" #name);                                                          \
    }

struct TensorDesc
{
    STANDIN_GRAPH_ONLY(Shape, GetShape)
    STANDIN_GRAPH_ONLY(Shape, GetOriginShape)
    STANDIN_GRAPH_ONLY(DataType, GetDataType)
    STANDIN_GRAPH_ONLY(Format, GetFormat)
    STANDIN_GRAPH_ONLY(Format, GetOriginFormat)
};

class Operator
{
public:
    STANDIN_GRAPH_ONLY(TensorDesc, GetInputDesc)
    STANDIN_GRAPH_ONLY(TensorDesc, GetInputDescByName)
    STANDIN_GRAPH_ONLY(TensorDesc, GetDynamicInputDesc)
    STANDIN_GRAPH_ONLY(TensorDesc, GetOutputDesc)
    STANDIN_GRAPH_ONLY(TensorDesc, GetOutputDescByName)
    STANDIN_GRAPH_ONLY(size_t, GetInputsSize)
    STANDIN_GRAPH_ONLY(size_t, GetOutputsSize)
    STANDIN_GRAPH_ONLY(graphStatus, GetAttr)
    STANDIN_GRAPH_ONLY(graphStatus, GetOpType)
    std::string GetName() const { standin::missing("ge::GetName"); }
    graphStatus GetName(AscendString& /*name*/) const { standin::missing("ge::GetName"); }
};

#undef STANDIN_GRAPH_ONLY

} // namespace ge

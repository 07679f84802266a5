#pragma once

#include "inference.h"
#include "tiling_context.h"

#include <map>
#include <memory>

/// A call in a chain that matters only to other parts of the vendor's build.
#define STANDIN_IGNORED(name)                                                                      \
    template <class... Args>                                                                       \
    auto& name(const Args&... /*arguments*/)                                                       \
    {                                                                                              \
        return *this;                                                                              \
    }
/// The same for a call that takes a list in braces.
#define STANDIN_IGNORED_LIST(Element, name)                                                        \
    auto& name(const std::vector<Element>& /*list*/)                                               \
    {                                                                                              \
        return *this;                                                                              \
    }

namespace standin {

/// The host functions of one operator type.
struct Implementation
{
    using TilingFunction = ge::graphStatus (*)(gert::TilingContext*);
    using ParseFunction = ge::graphStatus (*)(gert::TilingParseContext*);
    using ShapeFunction = ge::graphStatus (*)(gert::InferShapeContext*);
    using DtypeFunction = ge::graphStatus (*)(gert::InferDataTypeContext*);

    TilingFunction tiling = nullptr;
    ParseFunction parse = nullptr;
    ShapeFunction inferShape = nullptr;
    DtypeFunction inferDtype = nullptr;
    std::shared_ptr<void> (*makeCompileInfo)() = nullptr;
    /// The inputs whose values the tiling function reads.
    std::vector<int32_t> constantInputs;
    /// For each declared output, the input whose shape it takes by `Follow`; empty unless all do.
    std::vector<size_t> followedShapes;
    /// The declared outputs that have the name of an input, each with that input.
    std::map<size_t, size_t> inputsInPlace;

    /// Names and defaults. A case has these after the attributes of the definition.
    std::vector<std::pair<std::string, const void*>> privateAttributes;
    size_t declaredAttributes = 0;

    Implementation& Tiling(TilingFunction function, size_t /*maxBytes*/ = 0)
    {
        tiling = function;
        return *this;
    }
    template <class CompileInfo>
    Implementation& TilingParse(ParseFunction function)
    {
        parse = function;
        makeCompileInfo = [] { return std::shared_ptr<void>(new CompileInfo()); };
        return *this;
    }
    Implementation& TilingInputsDataDependency(std::initializer_list<int32_t> inputs,
                                               std::initializer_list<int> /*placements*/ = {})
    {
        constantInputs.insert(constantInputs.end(), inputs);
        return *this;
    }
    Implementation& InputsDataDependency(std::initializer_list<int32_t> inputs)
    {
        return TilingInputsDataDependency(inputs);
    }
    Implementation& InferShape(ShapeFunction function)
    {
        inferShape = function;
        return *this;
    }
    Implementation& InferDataType(DtypeFunction function)
    {
        inferDtype = function;
        return *this;
    }
    Implementation& InferOutDataTypeSameWithFirstInput();
    Implementation& PrivateAttr(const char* name, int64_t value = 0);
    Implementation& PrivateAttr(const char* name, float value);
    Implementation& PrivateAttr(const char* name, bool value);
    Implementation& PrivateAttr(const char* name, const char* value);
    Implementation& PrivateAttr(const char* name, const std::vector<int64_t>& values);
    Implementation& PrivateAttr(const char* name, const std::vector<float>& values);
    STANDIN_IGNORED(OpExecuteFunc)
    STANDIN_IGNORED(InferShapeRange)
    STANDIN_IGNORED(InferFormat)
    STANDIN_IGNORED(GenSimplifiedKey)
    STANDIN_IGNORED(CheckSupport)
    STANDIN_IGNORED(OpSelectFormat)
    STANDIN_IGNORED(ExceptionDumpParseFunc)
    STANDIN_IGNORED_LIST(int32_t, HostInputs)
    STANDIN_IGNORED_LIST(int32_t, NullableOutputs)
    STANDIN_IGNORED_LIST(int32_t, OutputShapeDependOnCompute)
};

/// Tiling that runs on the device. The definition names the host's function itself.
struct DeviceImplementation
{
    STANDIN_IGNORED(Tiling)
};

std::map<std::string, Implementation>& implementations();
/// Makes the entry if there is none.
Implementation& implementationOf(const char* opType);

} // namespace standin

namespace gert {
enum TilingPlacement { TILING_ON_HOST, TILING_ON_AICPU };
struct OpImplRegisterV2
{
    using TilingKernelFunc = standin::Implementation::TilingFunction;
    using InferShapeKernelFunc = standin::Implementation::ShapeFunction;
    using InferDataTypeKernelFunc = standin::Implementation::DtypeFunction;
};
} // namespace gert

#define STANDIN_JOIN_EXPANDED(left, right) left##right
#define STANDIN_JOIN(left, right) STANDIN_JOIN_EXPANDED(left, right)
#define STANDIN_UNIQUE_NAME STANDIN_JOIN(standinRegistration, __COUNTER__)

// NOLINTBEGIN(bugprone-macro-parentheses): a declaration, which the operator continues
#define IMPL_OP(opType)                                                                            \
    [[maybe_unused]] static auto& STANDIN_UNIQUE_NAME = ::standin::implementationOf(#opType)
#define DEVICE_IMPL_OP_OPTILING(opType)                                                            \
    [[maybe_unused]] static auto STANDIN_UNIQUE_NAME = ::standin::DeviceImplementation()
// NOLINTEND(bugprone-macro-parentheses)
#define IMPL_OP_OPTILING IMPL_OP
#define IMPL_OP_INFERSHAPE IMPL_OP

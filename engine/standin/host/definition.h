#pragma once

#include "graph_operator.h"
#include "registry.h"

#include <list>
#include <variant>

#define FUNC_CHECK_SUPPORTED "check_supported"
#define FUNC_OP_SELECT_FORMAT "op_select_format"
#define FUNC_GET_OP_SUPPORT_INFO "get_op_support_info"
#define FUNC_GET_SPECIFIC_INFO "get_op_specific_info"

namespace optiling {

using OP_CHECK_FUNC = ge::graphStatus (*)(const ge::Operator&, ge::AscendString&);

/// Registers a function that only graph compilation calls.
struct OpCheckFuncHelper
{
    OpCheckFuncHelper(const ge::AscendString& /*kind*/, const ge::AscendString& /*opType*/,
                      OP_CHECK_FUNC /*function*/)
    {
    }
};

} // namespace optiling

namespace ops {

enum Option { IGNORE, OPTIONAL, REQUIRED, DYNAMIC, VIRTUAL };
enum class FollowType { ALL, DTYPE, FORMAT, SHAPE };
enum class DependScope { ALL, TILING };
enum class FormatCheckOption { DEFAULT, STRICT };
enum class CommentSection { CATEGORY, BRIEF, CONSTRAINTS, RESTRICTIONS, SEE, THIRDPARTYFWKCOMPAT };
enum class ScalarType {
    UINT64,
    INT64,
    UINT32,
    INT32,
    UINT16,
    INT16,
    UINT8,
    INT8,
    FLOAT32,
    FLOAT16
};

enum class HcclServerType { AICPU, AICORE, CCU, MAX };

/// What an output is filled with before the kernel runs.
struct ScalarVar
{
    template <class Number>
    ScalarVar(ScalarType /*type*/, Number /*value*/)
    {
    }
};

/// A port's dtypes, or its formats.
struct Choices
{
    std::vector<uint32_t> values;
    /// Each pairs with every choice of the other ports, not with the one at its position.
    bool multiplies = false;
};

/// An input or an output.
struct OpParamDef
{
    std::string name;
    Option presence = REQUIRED;
    Choices dtypes;
    Choices formats;
    std::string followed;
    FollowType follows = FollowType::ALL;
    bool constant = false;
    bool initialised = false;
    bool computesShape = false;
    bool scalar = false;
    /// The dtype that a scalar is turned into, or the input that has it.
    ge::DataType scalarDtype = ge::DT_UNDEFINED;
    std::string scalarLike;

    OpParamDef& ParamType(Option option);
    OpParamDef& DataType(const std::vector<ge::DataType>& list);
    OpParamDef& Format(const std::vector<ge::Format>& list);
    OpParamDef& DataTypeList(const std::vector<ge::DataType>& list);
    OpParamDef& FormatList(const std::vector<ge::Format>& list);
    OpParamDef& Follow(const char* input, FollowType what = FollowType::ALL);
    OpParamDef& ValueDepend(Option option, DependScope scope = DependScope::ALL);
    OpParamDef& Scalar();
    OpParamDef& ScalarList() { return Scalar(); }
    OpParamDef& To(ge::DataType dtype);
    OpParamDef& To(const char* input);
    STANDIN_IGNORED_LIST(ge::Format, UnknownShapeFormat)
    STANDIN_IGNORED_LIST(ge::Format, FormatForBinQuery)
    STANDIN_IGNORED_LIST(ge::DataType, DataTypeForBinQuery)
    STANDIN_IGNORED(AutoContiguous)
    STANDIN_IGNORED(IgnoreContiguous)
    OpParamDef& InitValue(uint64_t value);
    OpParamDef& InitValue(const ScalarVar& /*value*/) { return InitValue(0); }
    OpParamDef& InitValue(const std::vector<ScalarVar>& /*values*/) { return InitValue(0); }
    OpParamDef& OutputShapeDependOnCompute();
    STANDIN_IGNORED(Version)
    STANDIN_IGNORED(Comment)
};

struct OpAttrDef
{
    /// In the order of `wire::AttributeKind`.
    using Value =
        std::variant<int64_t, float, bool, std::string, std::vector<int64_t>, std::vector<float>,
                     std::vector<bool>, std::vector<std::vector<int64_t>>>;

    std::string name;
    Value value;
    bool required = true;

    OpAttrDef& Int(int64_t fallback = 0);
    OpAttrDef& Float(float fallback = 0);
    OpAttrDef& Bool(bool fallback = false);
    OpAttrDef& String(const char* fallback = "");
    OpAttrDef& ListInt(const std::vector<int64_t>& fallback = {});
    OpAttrDef& ListFloat(const std::vector<float>& fallback = {});
    OpAttrDef& ListBool(const std::vector<bool>& fallback = {});
    OpAttrDef& ListListInt(const std::vector<std::vector<int64_t>>& fallback = {});
    OpAttrDef& AttrType(Option option);
    STANDIN_IGNORED(Version)
    STANDIN_IGNORED(Comment)
};

/// The ports of an operator, or those that differ on one family of chips.
struct Ports
{
    Ports();
    Ports(const Ports& other);
    Ports& operator=(const Ports& other);
    ~Ports();

    std::list<OpParamDef> inputs;
    std::list<OpParamDef> outputs;

    OpParamDef& Input(const char* name);
    OpParamDef& Output(const char* name);
};

struct OpAICoreConfig : Ports
{
    OpAICoreConfig(const char* /*family*/ = "") {}

    STANDIN_IGNORED(AsyncFlag)
    STANDIN_IGNORED(DynamicCompileStaticFlag)
    STANDIN_IGNORED(DynamicFormatFlag)
    STANDIN_IGNORED(DynamicRankSupportFlag)
    STANDIN_IGNORED(DynamicShapeSupportFlag)
    STANDIN_IGNORED(NeedCheckSupportFlag)
    STANDIN_IGNORED(PrecisionReduceFlag)
    STANDIN_IGNORED(RangeLimitValue)
    OpAICoreConfig& ExtendCfgInfo(const char* key, const char* value);

    std::map<std::string, std::string> settings;
};

struct OpAICoreDef
{
    std::string opType;
    std::vector<std::pair<std::string, OpAICoreConfig>> families;
    bool launchesWhenEmpty = false;

    OpAICoreDef& AddConfig(const char* family, const OpAICoreConfig& config = {});
    OpAICoreDef& SetTiling(standin::Implementation::TilingFunction function);
    OpAICoreDef& SetTilingParse(standin::Implementation::ParseFunction function);
    OpAICoreDef& LaunchWithZeroEleOutputTensors(bool launches);
    optiling::OP_CHECK_FUNC GetCheckSupport() const { return nullptr; }
    optiling::OP_CHECK_FUNC GetOpSelectFormat() const { return nullptr; }
    STANDIN_IGNORED(SetCheckSupport)
    STANDIN_IGNORED(SetOpSelectFormat)
    STANDIN_IGNORED(SetOpSpecInfo)
    STANDIN_IGNORED(SetOpSupportInfo)
    STANDIN_IGNORED(SetParamGeneralize)
};

/// How the operator runs on a CPU, and how it talks to other chips.
struct OpOtherDef
{
    STANDIN_IGNORED(Engine)
    STANDIN_IGNORED(FlagPartial)
    STANDIN_IGNORED(ComputeCost)
    STANDIN_IGNORED(FlagAsync)
    STANDIN_IGNORED(OpKernelLib)
    STANDIN_IGNORED(KernelSo)
    STANDIN_IGNORED(FunctionName)
    STANDIN_IGNORED(UserDefined)
    STANDIN_IGNORED(ExtendCfgInfo)
    STANDIN_IGNORED(HcclServerType)
    STANDIN_IGNORED(HcclGroup)
    STANDIN_IGNORED_LIST(const char*, HcclGroup)
};

class OpDef : public Ports
{
public:
    explicit OpDef(const char* opType);
    ~OpDef();

    OpAttrDef& Attr(const char* name);
    OpAICoreDef& AICore() { return m_core; }
    OpOtherDef& AICPU() { return m_other; }
    OpOtherDef& HostCPU() { return m_other; }
    OpOtherDef& MC2() { return m_other; }
    OpDef& SetInferShape(standin::Implementation::ShapeFunction function);
    OpDef& SetInferDataType(standin::Implementation::DtypeFunction function);
    STANDIN_IGNORED(SetInferShapeRange)
    STANDIN_IGNORED(FormatMatchMode)
    STANDIN_IGNORED(EnableFallBack)
    STANDIN_IGNORED(Comment)

    const std::list<OpAttrDef>& attributes() const { return m_attributes; }

private:
    std::list<OpAttrDef> m_attributes;
    OpAICoreDef m_core;
    OpOtherDef m_other;
};

} // namespace ops

namespace standin {

using DefinitionMaker = ops::OpDef* (*)(const char* opType);

/// Definitions are made later, since their constructors may use any global of the operator.
std::map<std::string, DefinitionMaker>& definitionMakers();
bool addDefinition(const char* opType, DefinitionMaker make);
/// Every definition of that type starts with this configuration.
bool addConfig(const char* opType, const char* family, ops::OpAICoreConfig (*make)());

} // namespace standin

#define OP_ADD(Type, ...)                                                                          \
    [[maybe_unused]] static const bool STANDIN_UNIQUE_NAME =                                       \
        ::standin::addDefinition(#Type, [](const char* opType) -> ::ops::OpDef* {                  \
            static Type definition(opType);                                                        \
            return &definition;                                                                    \
        })
#define REGISTER_OP_AICORE_CONFIG(opType, family, make)                                            \
    [[maybe_unused]] static const bool STANDIN_UNIQUE_NAME =                                       \
        ::standin::addConfig(#opType, #family, make)

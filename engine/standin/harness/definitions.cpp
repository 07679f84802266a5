#include "columns.h"
#include "harness.h"

#include <algorithm>
#include <set>

namespace standin {
namespace {

struct RegisteredConfig
{
    std::string opType;
    const char* family;
    ops::OpAICoreConfig (*make)();
};

std::vector<RegisteredConfig>& registeredConfigs()
{
    static std::vector<RegisteredConfig> all;
    return all;
}

} // namespace

bool addConfig(const char* opType, const char* family, ops::OpAICoreConfig (*make)())
{
    registeredConfigs().push_back({opType, family, make});
    return true;
}

} // namespace standin

namespace ops {
namespace {

template <class Entry>
Entry& named(std::list<Entry>& entries, const char* name)
{
    if (Entry* found = standin::findNamed(entries, name))
        return *found;
    entries.emplace_back().name = name;
    return entries.back();
}

template <class T>
OpAttrDef& withDefault(OpAttrDef& attribute, const T& value)
{
    attribute.value.emplace<T>(value);
    return attribute;
}

/// The vendor ignores an empty list, a list of the other kind than before, and repeats in one
/// that multiplies.
template <class Value>
void choose(Choices& choices, const std::vector<Value>& list, bool multiplies)
{
    if (list.empty() || (!choices.values.empty() && choices.multiplies != multiplies)
        || (multiplies && std::set<Value>(list.begin(), list.end()).size() < list.size()))
        return;
    choices = {{list.begin(), list.end()}, multiplies};
}

} // namespace

// These are here and not in the header, where every operator would have to compile them.
OpParamDef& OpParamDef::ParamType(Option option)
{
    presence = option;
    return *this;
}
OpParamDef& OpParamDef::DataType(const std::vector<ge::DataType>& list)
{
    choose(dtypes, list, false);
    return *this;
}
OpParamDef& OpParamDef::Format(const std::vector<ge::Format>& list)
{
    choose(formats, list, false);
    return *this;
}
OpParamDef& OpParamDef::DataTypeList(const std::vector<ge::DataType>& list)
{
    choose(dtypes, list, true);
    return *this;
}
OpParamDef& OpParamDef::FormatList(const std::vector<ge::Format>& list)
{
    choose(formats, list, true);
    return *this;
}
OpParamDef& OpParamDef::Follow(const char* input, FollowType what)
{
    followed = input;
    follows = what;
    return *this;
}
OpParamDef& OpParamDef::ValueDepend(Option option, DependScope /*scope*/)
{
    constant = option == REQUIRED || option == OPTIONAL;
    return *this;
}
OpParamDef& OpParamDef::InitValue(uint64_t /*value*/)
{
    initialised = true;
    return *this;
}
OpParamDef& OpParamDef::OutputShapeDependOnCompute()
{
    computesShape = true;
    return *this;
}
OpParamDef& OpParamDef::Scalar()
{
    scalar = true;
    return *this;
}
OpParamDef& OpParamDef::To(ge::DataType dtype)
{
    if (scalar)
        scalarDtype = dtype;
    return *this;
}
OpParamDef& OpParamDef::To(const char* input)
{
    if (scalar)
        scalarLike = input;
    return *this;
}

OpAttrDef& OpAttrDef::AttrType(Option option)
{
    required = required && option != OPTIONAL;
    return *this;
}
OpAttrDef& OpAttrDef::Int(int64_t fallback)
{
    return withDefault(*this, fallback);
}
OpAttrDef& OpAttrDef::Float(float fallback)
{
    return withDefault(*this, fallback);
}
OpAttrDef& OpAttrDef::Bool(bool fallback)
{
    return withDefault(*this, fallback);
}
OpAttrDef& OpAttrDef::String(const char* fallback)
{
    return withDefault(*this, std::string(fallback));
}
OpAttrDef& OpAttrDef::ListInt(const std::vector<int64_t>& fallback)
{
    return withDefault(*this, fallback);
}
OpAttrDef& OpAttrDef::ListFloat(const std::vector<float>& fallback)
{
    return withDefault(*this, fallback);
}
OpAttrDef& OpAttrDef::ListBool(const std::vector<bool>& fallback)
{
    return withDefault(*this, fallback);
}
OpAttrDef& OpAttrDef::ListListInt(const std::vector<std::vector<int64_t>>& fallback)
{
    return withDefault(*this, fallback);
}

Ports::Ports() = default;
Ports::Ports(const Ports& other) = default;
Ports& Ports::operator=(const Ports& other) = default;
Ports::~Ports() = default;
OpParamDef& Ports::Input(const char* name)
{
    return named(inputs, name);
}
OpParamDef& Ports::Output(const char* name)
{
    return named(outputs, name);
}

OpAICoreConfig& OpAICoreConfig::ExtendCfgInfo(const char* key, const char* value)
{
    settings[key] = value;
    return *this;
}

OpAICoreDef& OpAICoreDef::AddConfig(const char* family, const OpAICoreConfig& config)
{
    const auto known = std::find_if(families.begin(), families.end(),
                                    [&](const auto& each) { return each.first == family; });
    if (known != families.end())
        known->second = config;
    else
        families.emplace_back(family, config);
    return *this;
}

OpAICoreDef& OpAICoreDef::LaunchWithZeroEleOutputTensors(bool launches)
{
    launchesWhenEmpty = launches;
    return *this;
}

OpAICoreDef& OpAICoreDef::SetTiling(standin::Implementation::TilingFunction function)
{
    standin::implementationOf(opType.c_str()).Tiling(function);
    return *this;
}

OpAICoreDef& OpAICoreDef::SetTilingParse(standin::Implementation::ParseFunction function)
{
    standin::implementationOf(opType.c_str()).parse = function;
    return *this;
}

OpDef::OpDef(const char* opType)
{
    m_core.opType = opType;
    for (const standin::RegisteredConfig& config : standin::registeredConfigs()) {
        if (config.opType == opType)
            m_core.AddConfig(config.family, config.make());
    }
}
OpDef::~OpDef() = default;
OpDef& OpDef::SetInferShape(standin::Implementation::ShapeFunction function)
{
    standin::implementationOf(m_core.opType.c_str()).InferShape(function);
    return *this;
}
OpDef& OpDef::SetInferDataType(standin::Implementation::DtypeFunction function)
{
    standin::implementationOf(m_core.opType.c_str()).InferDataType(function);
    return *this;
}
OpAttrDef& OpDef::Attr(const char* name)
{
    return named(m_attributes, name);
}

} // namespace ops

namespace standin {
namespace {

wire::Presence presenceOf(ops::Option option)
{
    if (option == ops::DYNAMIC)
        return wire::Presence::Dynamic;
    return option == ops::REQUIRED ? wire::Presence::Required : wire::Presence::Optional;
}

/// The vendor's build writes the shape inference for outputs that follow an input's shape.
std::vector<size_t> followedShapesOf(const ops::Ports& ports)
{
    std::vector<size_t> leaders;
    for (const ops::OpParamDef& output : ports.outputs) {
        const auto leader = std::find_if(
            ports.inputs.begin(), ports.inputs.end(),
            [&](const ops::OpParamDef& input) { return input.name == output.followed; });
        if (leader == ports.inputs.end()
            || (output.follows != ops::FollowType::ALL && output.follows != ops::FollowType::SHAPE))
            return {};
        leaders.push_back(static_cast<size_t>(std::distance(ports.inputs.begin(), leader)));
    }
    return leaders;
}

std::map<size_t, size_t> inputsInPlaceOf(const ops::Ports& ports)
{
    std::map<size_t, size_t> pairs;
    size_t output = 0;
    for (const ops::OpParamDef& written : ports.outputs) {
        size_t input = 0;
        for (const ops::OpParamDef& read : ports.inputs) {
            if (read.name == written.name)
                pairs[output] = input;
            ++input;
        }
        ++output;
    }
    return pairs;
}

void describePorts(wire::Writer& writer, const std::list<ops::OpParamDef>& ports,
                   const std::vector<int32_t>& constants)
{
    writer.value(uint64_t{ports.size()});
    int32_t index = 0;
    for (const ops::OpParamDef& port : ports) {
        writer.text(port.name);
        writer.value(presenceOf(port.presence));
        const bool constant = std::count(constants.begin(), constants.end(), index++) > 0;
        writer.value(
            wire::PortTraits{constant || port.constant, port.initialised, port.computesShape});
        writer.list(port.dtypes.values);
        writer.list(port.formats.values);
    }
}

void describeOperator(wire::Writer& writer, ops::OpDef& definition,
                      const Implementation& implementation, std::string_view wantedFamily)
{
    const auto& families = definition.AICore().families;
    ops::OpAICoreConfig overrides;
    writer.value(uint64_t{families.size()});
    for (const auto& [family, ports] : families) {
        writer.text(family);
        if (family == wantedFamily)
            overrides = ports;
    }
    const Columns columns = columnsOf(definition, overrides);
    describePorts(writer, columns.ports.inputs, implementation.constantInputs);
    describePorts(writer, columns.ports.outputs, {});
    writer.value(uint64_t{definition.attributes().size()});
    for (const ops::OpAttrDef& attribute : definition.attributes()) {
        writer.text(attribute.name);
        writer.value(attribute.required);
        writer.attribute(attribute.value);
    }
    writer.text(overrides.settings["opFile.value"]);
    writer.text(overrides.settings["opInterface.value"]);
    writer.value(
        wire::Traits{implementation.tiling != nullptr,
                     implementation.inferShape != nullptr || !implementation.followedShapes.empty(),
                     implementation.inferDtype != nullptr, definition.AICore().launchesWhenEmpty,
                     columns.ragged, columns.cut});
}

/// `value` lasts as long as the program. Tiling and inference may each register the same name.
Implementation& withPrivate(Implementation& implementation, const char* name, const void* value)
{
    auto& all = implementation.privateAttributes;
    if (std::none_of(all.begin(), all.end(), [&](const auto& each) { return each.first == name; }))
        all.emplace_back(name, value);
    return implementation;
}

template <class T>
const gert::ContinuousVector* lastingList(const std::vector<T>& values)
{
    return new gert::ContinuousVector{values.size(), (new std::vector<T>(values))->data()};
}

} // namespace

Implementation& Implementation::PrivateAttr(const char* name, int64_t value)
{
    return withPrivate(*this, name, new int64_t(value));
}
Implementation& Implementation::PrivateAttr(const char* name, float value)
{
    return withPrivate(*this, name, new float(value));
}
Implementation& Implementation::PrivateAttr(const char* name, bool value)
{
    return withPrivate(*this, name, new bool(value));
}
Implementation& Implementation::PrivateAttr(const char* name, const char* value)
{
    return withPrivate(*this, name, strdup(value));
}
Implementation& Implementation::PrivateAttr(const char* name, const std::vector<int64_t>& values)
{
    return withPrivate(*this, name, lastingList(values));
}
Implementation& Implementation::PrivateAttr(const char* name, const std::vector<float>& values)
{
    return withPrivate(*this, name, lastingList(values));
}

Implementation& Implementation::InferOutDataTypeSameWithFirstInput()
{
    return InferDataType([](gert::InferDataTypeContext* context) {
        for (size_t output = 0; output < context->GetComputeNodeOutputNum(); ++output)
            context->SetOutputDataType(output, context->GetInputDataType(0));
        return ge::GRAPH_SUCCESS;
    });
}

std::map<std::string, Implementation>& implementations()
{
    static std::map<std::string, Implementation> all;
    return all;
}

Implementation& implementationOf(const char* opType)
{
    return implementations()[opType];
}

std::map<std::string, DefinitionMaker>& definitionMakers()
{
    static std::map<std::string, DefinitionMaker> all;
    return all;
}

bool addDefinition(const char* opType, DefinitionMaker make)
{
    return definitionMakers().emplace(opType, make).second;
}

std::map<std::string, ops::OpDef*> makeDefinitions()
{
    std::map<std::string, ops::OpDef*> definitions;
    for (const auto& [opType, make] : definitionMakers())
        definitions[opType] = make(opType.c_str());
    for (const auto& [opType, definition] : definitions) {
        implementations()[opType].followedShapes = followedShapesOf(*definition);
        implementations()[opType].inputsInPlace = inputsInPlaceOf(*definition);
        implementations()[opType].declaredAttributes = definition->attributes().size();
    }
    return definitions;
}

void describe(wire::Writer& writer, std::string_view family)
{
    const std::map<std::string, ops::OpDef*> definitions = makeDefinitions();
    for (const auto& [opType, implementation] : implementations()) {
        ops::OpDef undefined(opType.c_str());
        const auto found = definitions.find(opType);
        writer.text(opType);
        describeOperator(writer, found != definitions.end() ? *found->second : undefined,
                         implementation, family);
    }
}

} // namespace standin

#include "harness.h"

#include <algorithm>

namespace ops {
namespace {

template <class Entries>
auto findNamed(Entries& entries, const std::string& name)
{
    return std::find_if(entries.begin(), entries.end(),
                        [&](const auto& entry) { return entry.name == name; });
}

template <class Entry>
Entry& named(std::list<Entry>& entries, const char* name)
{
    if (const auto found = findNamed(entries, name); found != entries.end())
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

} // namespace

// These are here and not in the header, where every operator would have to compile them.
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

OpAICoreDef& OpAICoreDef::AddConfig(const char* family, const OpAICoreConfig& config)
{
    families.emplace_back(family, config);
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
}
OpDef::~OpDef() = default;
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

void describePorts(wire::Writer& writer, const std::list<ops::OpParamDef>& ports,
                   const std::list<ops::OpParamDef>& overrides, const ops::Ports& all,
                   const std::vector<int32_t>& constants)
{
    writer.value(uint64_t{ports.size()});
    int32_t index = 0;
    for (const ops::OpParamDef& declared : ports) {
        const auto overridden = ops::findNamed(overrides, declared.name);
        const ops::OpParamDef& port = overridden != overrides.end() ? *overridden : declared;
        const auto followed = ops::findNamed(all.inputs, port.followed);
        const ops::OpParamDef& leader = followed != all.inputs.end() ? *followed : port;
        writer.text(port.name);
        writer.value(presenceOf(port.presence));
        writer.value(std::count(constants.begin(), constants.end(), index++) > 0 || port.constant);
        writer.list(port.dtypes.empty() ? leader.dtypes : port.dtypes);
        writer.list(port.formats.empty() ? leader.formats : port.formats);
    }
}

void describeOperator(wire::Writer& writer, ops::OpDef& definition,
                      const Implementation& implementation, std::string_view wantedFamily)
{
    const auto& families = definition.AICore().families;
    ops::Ports overrides;
    writer.value(uint64_t{families.size()});
    for (const auto& [family, ports] : families) {
        writer.text(family);
        if (family == wantedFamily)
            overrides = ports;
    }
    describePorts(writer, definition.inputs, overrides.inputs, definition,
                  implementation.constantInputs);
    describePorts(writer, definition.outputs, overrides.outputs, definition, {});
    writer.value(uint64_t{definition.attributes().size()});
    for (const ops::OpAttrDef& attribute : definition.attributes()) {
        writer.text(attribute.name);
        writer.attribute(attribute.value);
    }
}

} // namespace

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
    return definitions;
}

void describe(wire::Writer& writer, std::string_view family)
{
    const std::map<std::string, ops::OpDef*> definitions = makeDefinitions();
    for (const auto& [opType, implementation] : implementations()) {
        if (implementation.tiling == nullptr)
            continue;
        ops::OpDef undefined(opType.c_str());
        const auto found = definitions.find(opType);
        writer.text(opType);
        describeOperator(writer, found != definitions.end() ? *found->second : undefined,
                         implementation, family);
    }
}

} // namespace standin

#include "runner/child/definition.h"

#include "core/files.h"
#include "core/temp_folder.h"
#include "core/text.h"
#include "runner/child/formats.h"
#include "runner/child/run.h"

#include <algorithm>
#include <charconv>

namespace opwright::runner {
namespace {

/// A column of a dtype that Opwright has no name for is dropped from every port, since the
/// lists pair up by position.
void dropUnknownDtypes(Definition& definition)
{
    const auto unknown = [](Dtype dtype) { return dtypeBits(dtype) == 0; };
    std::vector<Port*> ports;
    for (std::vector<Port>* side : {&definition.inputs, &definition.outputs}) {
        for (Port& port : *side)
            ports.push_back(&port);
    }
    for (const Port* port : ports) {
        for (auto column = std::ssize(port->dtypes); column-- > 0;) {
            if (!unknown(port->dtypes[static_cast<std::size_t>(column)]))
                continue;
            const std::size_t columns = port->dtypes.size();
            for (Port* other : ports) {
                if (other->formats.size() == columns)
                    other->formats.erase(other->formats.begin() + column);
                if (other->dtypes.size() == columns)
                    other->dtypes.erase(other->dtypes.begin() + column);
            }
        }
    }
}

std::vector<Port> readPorts(wire::Reader& reader, Definition& definition)
{
    std::vector<Port> ports(reader.count());
    for (Port& port : ports) {
        port.name = reader.text();
        port.presence = static_cast<Port::Presence>(reader.value<wire::Presence>());
        const auto traits = reader.value<wire::PortTraits>();
        if (traits.constant)
            definition.constants.push_back(port.name);
        if (traits.initialised)
            definition.initialisedOutputs.push_back(port.name);
        if (traits.computesShape)
            definition.computedOutputs.push_back(port.name);
        for (const std::uint32_t dtype : reader.list<std::uint32_t>())
            port.dtypes.push_back(static_cast<Dtype>(dtype));
        for (const std::uint32_t format : reader.list<std::uint32_t>())
            port.formats.push_back(formatName(format));
    }
    return ports;
}

/// The number that the user wrote: 0.1, not 0.10000000149.
double asWritten(float value)
{
    const std::string text = formatted("{}", value);
    double result = value;
    std::from_chars(text.data(), text.data() + text.size(), result);
    return result;
}

template <class To, class From>
std::vector<To> readConverted(wire::Reader& reader)
{
    std::vector<To> values;
    for (const From value : reader.list<From>()) {
        if constexpr (std::is_same_v<From, float>)
            values.push_back(asWritten(value));
        else
            values.push_back(static_cast<To>(value));
    }
    return values;
}

template <class T>
T onlyValue(const std::vector<T>& values)
{
    return values.empty() ? T() : values.front();
}

AttributeValue readDefault(wire::Reader& reader)
{
    using Kind = wire::AttributeKind;
    switch (reader.value<Kind>()) {
    case Kind::Int: return onlyValue(reader.list<std::int64_t>());
    case Kind::Float: return onlyValue(readConverted<double, float>(reader));
    case Kind::Bool: return onlyValue(readConverted<bool, char>(reader));
    case Kind::String: return std::string(split(reader.text(), '\0').front());
    case Kind::ListInt: return reader.list<std::int64_t>();
    case Kind::ListFloat: return readConverted<double, float>(reader);
    case Kind::ListBool: return readConverted<bool, char>(reader);
    case Kind::ListListInt: break;
    }
    std::vector<std::vector<std::int64_t>> rows;
    for (wire::Reader rest(reader.text()); !rest.atEnd();)
        rows.push_back(rest.list<std::int64_t>());
    return rows;
}

Definition readDefinition(wire::Reader& reader)
{
    Definition definition{.opType = std::string(reader.text())};
    definition.families.resize(reader.count());
    for (std::string& family : definition.families)
        family = reader.text();
    definition.inputs = readPorts(reader, definition);
    definition.outputs = readPorts(reader, definition);
    definition.attributes.resize(reader.count());
    for (Attribute& attribute : definition.attributes) {
        attribute.name = reader.text();
        if (reader.value<std::uint8_t>() != 0)
            definition.requiredAttributes.push_back(attribute.name);
        attribute.value = readDefault(reader);
    }
    definition.kernelFile = reader.text();
    definition.kernelEntry = reader.text();
    const auto traits = reader.value<wire::Traits>();
    definition.tiles = traits.tiles;
    definition.infersShapes = traits.infersShapes;
    definition.infersDtypes = traits.infersDtypes;
    definition.launchesWhenEmpty = traits.launchesWhenEmpty;
    definition.ragged = traits.ragged;
    definition.columnsCut = traits.columnsCut;
    dropUnknownDtypes(definition);
    return definition;
}

} // namespace

std::size_t Definition::columns() const
{
    const std::vector<Port>& ports = inputs.empty() ? outputs : inputs;
    return ports.empty() ? 0 : ports.front().dtypes.size();
}

Result<std::vector<Definition>> readDefinitions(const std::string& program,
                                                const std::string& family, Purpose purpose,
                                                const std::vector<std::string>& onlyTypes,
                                                const Progress& progress)
{
    const Result<std::string> bytes = TempFolder::create().and_then([&](const TempFolder& folder) {
        return runHarness(program, "describe", folder, {family},
                          {.timeLimit = startTimeLimit, .progress = progress});
    });
    if (!bytes)
        return Failure(bytes.error());
    std::vector<Definition> definitions;
    for (wire::Reader reader(*bytes); !reader.atEnd();)
        definitions.push_back(readDefinition(reader));
    std::erase_if(definitions, [&](const Definition& each) {
        return (purpose == Purpose::Tiling ? !each.tiles : !each.infersShapes)
            || (!onlyTypes.empty() && std::ranges::count(onlyTypes, each.opType) == 0);
    });
    if (definitions.empty() && purpose == Purpose::Inference)
        return inputError(
            Message::tr("the operator was built, but registers no shape inference with "
                        "IMPL_OP_INFERSHAPE or SetInferShape"));
    if (definitions.empty())
        return inputError(Message::tr("the operator was built, but registers no tiling function"));
    std::ranges::stable_partition(definitions,
                                  [](const Definition& each) { return !each.inputs.empty(); });
    return definitions;
}

} // namespace opwright::runner

#include "runner/child/case_list.h"

#include "core/text.h"
#include "runner/child/formats.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <set>

namespace opwright::runner {
namespace {

/// A chip keeps its ratio of cube to vector cores when the user changes their number.
std::uint32_t cubeCoresOf(const Soc& soc)
{
    const Soc preset = presetOf(soc);
    return static_cast<std::uint32_t>(
        ceilDiv(std::int64_t{soc.cores} * preset.cubeCores, std::max(preset.cores, 1U)));
}

void writeChip(wire::Writer& writer, const Soc& soc)
{
    const SocFamily& family = soc.familyFacts();
    writer.text(soc.name);
    writer.text(family.shortName);
    writer.text(family.coreTypes);
    writer.value(wire::Chip{.cores = soc.cores,
                            .cubeCores = cubeCoresOf(soc),
                            .vectorCores = family.hasSeparateCores() ? soc.cores : soc.vectorCores,
                            .npuArch = family.npuArch,
                            .ubBytes = soc.physicalUbBytes(),
                            .l1Bytes = soc.l1Bytes,
                            .keptBytes = family.keptBytes,
                            .ubBlockBytes = soc.ubBlockBytes,
                            .l2Bytes = soc.l2Bytes,
                            .l0aBytes = soc.l0aBytes,
                            .l0bBytes = soc.l0bBytes,
                            .l0cBytes = soc.l0cBytes,
                            .btBytes = family.btBytes,
                            .fbBytes = family.fbBytes,
                            .registerBytes = family.registerBytes,
                            .memoryBytes = soc.memoryBytes,
                            .ddrRate = soc.ddrRate,
                            .l2Rate = soc.l2Rate,
                            .libraryWorkspaceBytes = family.libraryWorkspaceBytes});
}

/// `ge::DT_UNDEFINED`
constexpr auto undefinedDtype = static_cast<Dtype>(28);

/// One for each port, and the surplus for the first dynamic one.
std::vector<std::uint32_t> tensorsPerPort(std::size_t given, const std::vector<Port>& ports)
{
    const std::size_t declared = ports.size();
    const auto dynamic = std::ranges::find(ports, Port::Presence::Dynamic, &Port::presence);
    std::vector<std::uint32_t> counts(given, 1);
    if (dynamic == ports.end() || given <= declared) {
        counts.resize(std::max(given, declared), 0);
        return counts;
    }
    counts.resize(declared);
    counts[static_cast<std::size_t>(dynamic - ports.begin())] +=
        static_cast<std::uint32_t>(given - declared);
    return counts;
}

/// For each tensor in turn, its port; null past the declared ones.
std::vector<const Port*> portsOf(const std::vector<std::uint32_t>& counts,
                                 const std::vector<Port>& ports)
{
    std::vector<const Port*> result;
    for (std::size_t index = 0; index < counts.size(); ++index)
        result.insert(result.end(), counts[index], index < ports.size() ? &ports[index] : nullptr);
    return result;
}

/// What every combination of the definition that has the request's input dtypes gives `output`.
Dtype dtypeByColumns(const Request& request, const Definition& definition, const Port* output)
{
    const std::vector<const Port*> inputs =
        portsOf(tensorsPerInput(request, definition.inputs), definition.inputs);
    std::set<Dtype> dtypes;
    for (std::size_t column = 0; output != nullptr && column < definition.columns(); ++column) {
        if (std::ranges::equal(inputs, request.inputs, [&](const Port* port, const Tensor& input) {
                return port == nullptr || port->dtypes[column] == input.dtype;
            }))
            dtypes.insert(output->dtypes[column]);
    }
    return dtypes.size() == 1 ? *dtypes.begin() : undefinedDtype;
}

/// `dtypes`, unless empty, replace those of the tensors.
Result<> writeTensors(wire::Writer& writer, const std::vector<Tensor>& tensors,
                      std::span<const Dtype> dtypes)
{
    writer.value(std::uint64_t{tensors.size()});
    for (std::size_t index = 0; index < tensors.size(); ++index) {
        const Tensor& tensor = tensors[index];
        const Dtype dtype = dtypes.empty() ? tensor.dtype : dtypes[index];
        const Result<std::uint32_t> format = formatNumber(tensor.format);
        const Result<std::uint32_t> origin =
            !format || tensor.originFormat.empty() ? format : formatNumber(tensor.originFormat);
        if (!origin)
            return Failure(origin.error());
        writer.value(wire::TensorHeader{.format = static_cast<std::uint8_t>(*format),
                                        .originFormat = static_cast<std::uint8_t>(*origin),
                                        .dtype = static_cast<std::uint16_t>(dtype),
                                        .hasOriginShape = tensor.originShape.has_value(),
                                        .constant = tensor.constBytes.has_value(),
                                        .infersShape = tensor.infersShape,
                                        .infersDtype = tensor.infersDtype});
        writer.list(tensor.shape);
        if (tensor.originShape)
            writer.list(*tensor.originShape);
        if (tensor.constBytes)
            writer.text(*tensor.constBytes);
    }
    return {};
}

} // namespace

std::vector<std::uint32_t> tensorsPerInput(const Request& request, const std::vector<Port>& ports)
{
    return request.irInstances.empty() ? tensorsPerPort(request.inputs.size(), ports)
                                       : request.irInstances;
}

Result<> CaseList::settleOutputs(const Request& request, const Definition& definition)
{
    m_outputDtypes.clear();
    if (!definition.infersShapes && std::ranges::any_of(request.outputs, &Tensor::infersShape))
        return inputError(Message::tr("an output has no shape, and {} has no shape inference to "
                                      "give it one",
                                      definition.opType));
    if (std::ranges::none_of(request.outputs, &Tensor::infersDtype))
        return {};
    const std::vector<const Port*> ports =
        portsOf(tensorsPerPort(request.outputs.size(), definition.outputs), definition.outputs);
    for (std::size_t index = 0; index < request.outputs.size(); ++index) {
        const Tensor& output = request.outputs[index];
        m_outputDtypes.push_back(
            output.infersDtype ? dtypeByColumns(request, definition, ports[index]) : output.dtype);
        if (m_outputDtypes.back() == undefinedDtype && !definition.infersDtypes)
            return inputError(Message::tr("output {} has no dtype, and it cannot be inferred from "
                                          "the dtypes of the inputs; give it one",
                                          index));
    }
    return {};
}

Result<> CaseList::add(const Request& request, const Definition& definition)
{
    const std::vector<std::uint32_t> counts = tensorsPerInput(request, definition.inputs);
    if (std::accumulate(counts.begin(), counts.end(), std::size_t{0}) != request.inputs.size())
        return inputError(Message::tr("irInstances does not add up to the {} inputs of the case",
                                      request.inputs.size()));
    if (request.tilingCap > wire::maxTilingBytes)
        return inputError(
            Message::tr("the tiling buffer can have at most {} bytes", wire::maxTilingBytes));

    if (request.compileInfoBytes().size() > wire::maxCompileInfoBytes)
        return inputError(
            Message::tr("compileInfoHex can have at most {} bytes", wire::maxCompileInfoBytes));

    if (Result<> settled = settleOutputs(request, definition); !settled)
        return settled;

    m_part.clear();
    m_part.text(definition.opType);
    writeChip(m_part, request.soc);
    m_part.value(wire::Setting{static_cast<std::uint32_t>(request.tilingCap), request.deterministic,
                               m_purpose == Purpose::Inference});
    m_part.text(request.compileInfoBytes());
    m_part.list(counts);
    m_part.list(tensorsPerPort(request.outputs.size(), definition.outputs));
    const std::size_t attributes =
        std::max(request.attributes.size(), definition.attributes.size());
    m_part.value(std::uint64_t{attributes});
    for (std::size_t index = 0; index < attributes; ++index) {
        static constexpr std::array<char, wire::slackBytes> slack{};
        const AttributeValue& value =
            (index < request.attributes.size() ? request.attributes : definition.attributes)[index]
                .value;
        m_part.attribute(value);
        if (static_cast<wire::AttributeKind>(value.index()) >= wire::AttributeKind::ListInt)
            m_part.list(slack.data(), slack.size());
    }

    if (m_part.bytes() == m_setting)
        return addReshaped(request);
    const std::string setting(m_part.bytes());
    return addTensors(request, setting).map([&] { m_setting = setting; });
}

Result<> CaseList::addReshaped(const Request& request)
{
    return addTensors(request, {});
}

Result<> CaseList::addTensors(const Request& request, std::string_view setting)
{
    m_part.clear();
    if (Result<> written = writeTensors(m_part, request.inputs, {}).and_then([&] {
            return writeTensors(m_part, request.outputs, m_outputDtypes);
        });
        !written)
        return written;
    m_all.text(setting);
    m_all.text(m_part.bytes());
    ++m_size;
    return {};
}

} // namespace opwright::runner

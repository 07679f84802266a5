#include "runner/child/case_list.h"

#include "core/text.h"
#include "runner/child/formats.h"

#include <algorithm>
#include <numeric>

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

Result<> writeTensors(wire::Writer& writer, const std::vector<Tensor>& tensors)
{
    writer.value(std::uint64_t{tensors.size()});
    for (const Tensor& tensor : tensors) {
        const Result<std::uint32_t> format = formatNumber(tensor.format);
        const Result<std::uint32_t> origin =
            !format || tensor.originFormat.empty() ? format : formatNumber(tensor.originFormat);
        if (!origin)
            return Failure(origin.error());
        writer.value(wire::TensorHeader{.format = static_cast<std::uint8_t>(*format),
                                        .originFormat = static_cast<std::uint8_t>(*origin),
                                        .dtype = static_cast<std::uint16_t>(tensor.dtype),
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
    if (!request.irInstances.empty())
        return request.irInstances;
    const std::size_t given = request.inputs.size();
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

Result<> CaseList::add(const Request& request, const Definition& definition)
{
    const std::vector<std::uint32_t> counts = tensorsPerInput(request, definition.inputs);
    if (std::accumulate(counts.begin(), counts.end(), std::size_t{0}) != request.inputs.size())
        return inputError(Message::tr("irInstances does not add up to the {} inputs of the case",
                                      request.inputs.size()));
    if (request.tilingCap > wire::maxTilingBytes)
        return inputError(
            Message::tr("the tiling buffer can have at most {} bytes", wire::maxTilingBytes));

    m_part.clear();
    m_part.text(definition.opType);
    writeChip(m_part, request.soc);
    m_part.value(wire::Setting{static_cast<std::uint32_t>(request.tilingCap),
                               request.deterministic ? 1U : 0U});
    m_part.list(counts);
    const std::size_t attributes =
        std::max(request.attributes.size(), definition.attributes.size());
    m_part.value(std::uint64_t{attributes});
    for (std::size_t index = 0; index < attributes; ++index)
        m_part.attribute(
            (index < request.attributes.size() ? request.attributes : definition.attributes)[index]
                .value);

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
    for (const std::vector<Tensor>* tensors : {&request.inputs, &request.outputs}) {
        if (Result<> written = writeTensors(m_part, *tensors); !written)
            return written;
    }
    m_all.text(setting);
    m_all.text(m_part.bytes());
    ++m_size;
    return {};
}

} // namespace opwright::runner

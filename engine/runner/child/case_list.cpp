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

Result<> writeTensors(wire::Writer& writer, const std::vector<Tensor>& tensors)
{
    writer.value(std::uint64_t{tensors.size()});
    for (const Tensor& tensor : tensors) {
        const Result<std::uint32_t> format = formatNumber(tensor.format);
        if (!format)
            return Failure(format.error());
        writer.value(wire::TensorHeader{*format, static_cast<std::uint16_t>(tensor.dtype),
                                        tensor.originShape.has_value(),
                                        tensor.constBytes.has_value()});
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

    const Soc& soc = request.soc;
    m_part.clear();
    m_part.text(definition.opType);
    m_part.text(soc.name);
    m_part.text(soc.family);
    m_part.value(wire::Setting{soc.cores, cubeCoresOf(soc), soc.ubBytes, soc.ubBlockBytes,
                               soc.l1Bytes, soc.l2Bytes, request.tilingCap});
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

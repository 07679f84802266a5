#include "runner/cases/case_warnings.h"

#include "runner/child/case_list.h"
#include "tiling/attribute_text.h"

#include <algorithm>

namespace opwright::runner {
namespace {

std::optional<Message> attributeWarning(const Attribute& given, std::size_t position,
                                        const std::vector<Attribute>& declared)
{
    if (position >= declared.size())
        return std::nullopt;
    const Attribute& read = declared[position];
    if (given.name != read.name && std::ranges::count(declared, given.name, &Attribute::name) > 0)
        return Message::tr(
            "attributes are matched by position, so the value of '{}' is read as '{}'", given.name,
            read.name);
    if (given.value.index() != read.value.index())
        return Message::tr("the attribute '{}' is declared as {}, so the bytes of this {} are "
                           "read as another value",
                           read.name, attributeType(read.value), attributeType(given.value));
    return std::nullopt;
}

bool lacksConstantBytes(const Tensor& input)
{
    return input.constBytes
        && std::ssize(*input.constBytes) * 8 / std::max(dtypeBits(input.dtype), 1U)
        < elementCount(input.shape).value_or(0);
}

/// `counts` are the tensors of each port in turn.
void warnOfMissingTensors(const std::vector<Port>& ports, const std::vector<std::uint32_t>& counts,
                          std::vector<Message>& warnings)
{
    for (std::size_t index = 0; index < ports.size(); ++index) {
        if (ports[index].presence == Port::Presence::Required
            && (index >= counts.size() || counts[index] == 0))
            warnings.push_back(Message::tr("the case lacks the required tensor '{}', so the "
                                           "operator gets a null pointer for it",
                                           ports[index].name));
    }
}

} // namespace

std::vector<Message> caseWarnings(const Request& request, const Definition& definition)
{
    std::vector<Message> warnings;
    for (std::size_t index = 0; index < request.attributes.size(); ++index) {
        if (std::optional<Message> warning =
                attributeWarning(request.attributes[index], index, definition.attributes))
            warnings.push_back(std::move(*warning));
    }
    for (std::size_t index = 0; index < request.inputs.size(); ++index) {
        if (lacksConstantBytes(request.inputs[index]))
            warnings.push_back(
                Message::tr("constHex of input {} has fewer values than its shape", index));
    }
    warnOfMissingTensors(definition.inputs, tensorsPerInput(request, definition.inputs), warnings);
    warnOfMissingTensors(definition.outputs, std::vector<std::uint32_t>(request.outputs.size(), 1),
                         warnings);
    return warnings;
}

} // namespace opwright::runner

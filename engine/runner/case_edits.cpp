#include "runner/case_edits.h"

#include "runner/child/case_list.h"
#include "tiling/attribute_text.h"

#include <algorithm>

namespace opwright::runner {

Request withInputAdded(Request request, const Description& description)
{
    const std::vector<Tensor>& usual = description.example.inputs;
    const std::size_t count = request.inputs.size();
    request.inputs.push_back(count < usual.size() ? usual[count] : request.inputs.back());
    request.irInstances.clear();
    return request;
}

Request withInputRemoved(Request request)
{
    if (request.inputs.size() > 1)
        request.inputs.pop_back();
    request.irInstances.clear();
    return request;
}

Result<Request> withAttributeAdded(Request request, const std::string& name, std::string_view type)
{
    if (name.empty() || name.find('=') != std::string::npos
        || std::ranges::count(request.attributes, name, &Attribute::name) > 0)
        return usageError(Message::tr("the attribute needs a unique name, without '='"));
    return emptyAttribute(type).map([&](AttributeValue value) {
        request.attributes.push_back({name, std::move(value)});
        return std::move(request);
    });
}

std::string inputName(const Request& request, const Description& description, std::size_t input)
{
    const std::vector<std::uint32_t> counts = tensorsPerInput(request, description.inputs);
    std::size_t end = 0;
    for (std::size_t port = 0; port < std::min(counts.size(), description.inputs.size()); ++port) {
        end += counts[port];
        if (input < end)
            return description.inputs[port].name;
    }
    return std::to_string(input);
}

std::string outputName(const Description& description, std::size_t output)
{
    return output < description.outputs.size() ? description.outputs[output].name
                                               : std::to_string(output);
}

} // namespace opwright::runner

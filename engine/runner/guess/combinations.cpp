#include "runner/guess/combinations.h"

#include "core/lists.h"
#include "core/text.h"
#include "runner/child/case_list.h"
#include "runner/constants.h"

#include <algorithm>
#include <array>

namespace opwright::runner {
namespace {

/// The side of a fractal that does not depend on the dtype.
constexpr std::int64_t fractalRows = 16;
constexpr std::int64_t fractalRowBits = 256;

struct FormatRule
{
    std::string_view name;
    /// Of the origin shape.
    std::size_t rank;
    /// Empty for a format that is stored as it is.
    std::string_view originFormat = {};
};

constexpr std::array formatRules{
    FormatRule{"NCL", 3},
    FormatRule{"NCHW", 4},
    FormatRule{"NHWC", 4},
    FormatRule{"HWCN", 4},
    FormatRule{"NCDHW", 5},
    FormatRule{"NDHWC", 5},
    FormatRule{"DHWCN", 5},
    FormatRule{"FRACTAL_NZ", 2, "ND"},
    FormatRule{"NC1HWC0", 4, "NCHW"},
    FormatRule{"FRACTAL_Z", 4, "NCHW"},
    FormatRule{"NDC1HWC0", 5, "NCDHW"},
    FormatRule{"FRACTAL_Z_3D", 5, "NCDHW"},
};

const FormatRule* formatRuleOf(const Tensor& tensor)
{
    const auto* rule = std::ranges::find(formatRules, tensor.format, &FormatRule::name);
    return rule != formatRules.end() && !tensor.constBytes ? rule : nullptr;
}

/// With ones before it, or its first axes made one.
Shape withRank(Shape shape, std::size_t rank)
{
    if (shape.size() < rank)
        shape.insert(shape.begin(), rank - shape.size(), 1);
    for (; shape.size() > rank; shape.erase(shape.begin()))
        shape[1] = checkedProduct(shape[0], shape[1]).value_or(INT64_MAX);
    return shape;
}

Shape blockedShape(std::string_view format, Shape origin, std::int64_t c0)
{
    if (format == "FRACTAL_NZ") {
        const std::size_t last = origin.size() - 1;
        origin[last] =
            ceilDiv(std::exchange(origin[last - 1], ceilDiv(origin[last], c0)), fractalRows);
        origin.insert(origin.end(), {fractalRows, c0});
        return origin;
    }
    const std::int64_t c1 = ceilDiv(origin[1], c0);
    if (format == "NC1HWC0")
        return {origin[0], c1, origin[2], origin[3], c0};
    if (format == "NDC1HWC0")
        return {origin[0], origin[2], c1, origin[3], origin[4], c0};
    const std::int64_t batch = std::exchange(origin[0], 1);
    origin[1] = c1;
    return {elementCount(origin).value_or(INT64_MAX), ceilDiv(batch, fractalRows), fractalRows, c0};
}

void store(Tensor& tensor)
{
    const FormatRule* rule = formatRuleOf(tensor);
    if (rule == nullptr || tensor.originShape)
        return;
    if (rule->originFormat != "ND" || tensor.shape.size() < rule->rank)
        tensor.shape = withRank(std::move(tensor.shape), rule->rank);
    if (rule->originFormat.empty())
        return;
    // Inference gives only origin shapes.
    tensor.infersShape = false;
    tensor.originShape = tensor.shape;
    tensor.originFormat = std::string(rule->originFormat);
    tensor.shape = blockedShape(rule->name, tensor.shape,
                                fractalRowBits / std::max(dtypeBits(tensor.dtype), 1U));
}

void takeColumn(const Port& port, std::size_t column, Tensor& tensor)
{
    if (!port.formats.empty())
        tensor.format = port.formats[std::min(column, port.formats.size() - 1)];
    if (port.dtypes.empty())
        return;
    const Dtype dtype = port.dtypes[std::min(column, port.dtypes.size() - 1)];
    if (dtype == tensor.dtype)
        return;
    const std::string values = constantText(tensor);
    tensor.dtype = dtype;
    if (tensor.constBytes)
        tensor = withConstant(tensor, values).value_or(filledConstant(tensor, "1"));
}

/// An attribute such as `dst_type` goes on naming the dtype of the first output that it named.
void followOutputDtypes(const Request& before, Request& after)
{
    const auto codeOf = [](const Tensor& tensor) {
        return AttributeValue(static_cast<std::int64_t>(tensor.dtype));
    };
    for (Attribute& attribute : after.attributes) {
        const auto named = std::ranges::find(before.outputs, attribute.value, codeOf);
        if (named != before.outputs.end() && lowered(attribute.name).ends_with("type")
            && containsAny(lowered(attribute.name), {"dst", "out", "dtype"}))
            attribute.value = codeOf(after.outputs[named - before.outputs.begin()]);
    }
}

} // namespace

std::vector<std::size_t> portsOfInputs(const Request& request, const Definition& definition)
{
    std::vector<std::size_t> ports;
    const std::vector<std::uint32_t> counts = tensorsPerInput(request, definition.inputs);
    for (std::size_t port = 0; port < counts.size(); ++port)
        ports.insert(ports.end(), counts[port], port);
    ports.resize(request.inputs.size(), definition.inputs.size());
    return ports;
}

std::vector<Request> inEveryCombination(const Request& request, const Definition& definition)
{
    const std::vector<std::size_t> ports = portsOfInputs(request, definition);
    std::vector<Request> all;
    for (std::size_t column = 0; column < definition.columns(); ++column) {
        Request one = request;
        for (std::size_t input = 0; input < ports.size(); ++input) {
            if (ports[input] < definition.inputs.size())
                takeColumn(definition.inputs[ports[input]], column, one.inputs[input]);
        }
        // Tensors past the last output port are further instances of it.
        for (std::size_t output = 0; output < one.outputs.size() && !definition.outputs.empty();
             ++output)
            takeColumn(definition.outputs[std::min(output, definition.outputs.size() - 1)], column,
                       one.outputs[output]);
        followOutputDtypes(request, one);
        addOnce(all, std::move(one));
    }
    return all;
}

Request withStorageShapes(Request request)
{
    std::ranges::for_each(request.inputs, store);
    std::ranges::for_each(request.outputs, store);
    return request;
}

Request withOriginShapes(Request request)
{
    const auto unstore = [](Tensor& tensor) {
        if (!tensor.originShape)
            return;
        Tensor plain{.shape = *tensor.originShape,
                     .dtype = tensor.dtype,
                     .format = tensor.format,
                     .constBytes = tensor.constBytes,
                     .infersShape = tensor.infersShape};
        Tensor again = plain;
        store(again);
        if (again.shape == tensor.shape)
            tensor = std::move(plain);
    };
    std::ranges::for_each(request.inputs, unstore);
    std::ranges::for_each(request.outputs, unstore);
    return request;
}

Request withInferredShapes(Request request, const Plan& plan)
{
    for (std::size_t index = 0; index < plan.outputs.size(); ++index) {
        if (request.outputs[index].infersShape)
            request.outputs[index].shape = plan.outputs[index].shape;
    }
    return request;
}

Request withFixedOutputs(Request request)
{
    for (Tensor& output : request.outputs)
        output.infersShape = false;
    return request;
}

} // namespace opwright::runner

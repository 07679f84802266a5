#include "runner/kernel/ports.h"

#include "runner/child/case_list.h"

#include <algorithm>

namespace opwright::runner {
namespace {

void bindSide(std::span<const Tensor> tensors, const std::vector<std::uint32_t>& shares,
              const std::vector<Port>& declared, bool isOutput, std::vector<BoundPort>& ports)
{
    for (std::size_t index = 0; index < shares.size(); ++index) {
        const std::size_t count = std::min<std::size_t>(shares[index], tensors.size());
        BoundPort port{.name = formatted("{}{}", isOutput ? "output" : "input", index),
                       .isOutput = isOutput};
        if (index < declared.size()) {
            port.name = declared[index].name;
            port.isList = declared[index].presence == Port::Presence::Dynamic;
        }
        std::ranges::copy(tensors.first(count), std::back_inserter(port.tensors));
        tensors = tensors.subspan(count);
        if (count > 0) {
            port.dtype = port.tensors.front().dtype;
            port.format = port.tensors.front().format;
        }
        ports.push_back(std::move(port));
    }
}

const Port* declarationOf(const BoundPort& port, const Definition& definition)
{
    const std::vector<Port>& side = port.isOutput ? definition.outputs : definition.inputs;
    const auto found = std::ranges::find(side, port.name, &Port::name);
    return found != side.end() && !found->dtypes.empty() ? &*found : nullptr;
}

/// A port without a tensor takes its dtype from the column that fits the others best.
void fillAbsent(std::vector<BoundPort>& ports, const Definition& definition)
{
    const auto dtypeIn = [&](const BoundPort& port, std::size_t column) {
        const Port* declared = declarationOf(port, definition);
        return declared != nullptr && column < declared->dtypes.size() ? declared->dtypes[column]
                                                                       : port.dtype;
    };
    std::size_t best = 0;
    std::ptrdiff_t mostMatches = -1;
    for (std::size_t column = 0; column < definition.columns(); ++column) {
        const std::ptrdiff_t matches = std::ranges::count_if(ports, [&](const BoundPort& port) {
            return !port.tensors.empty() && dtypeIn(port, column) == port.dtype;
        });
        best = matches > mostMatches ? column : best;
        mostMatches = std::max(matches, mostMatches);
    }
    for (BoundPort& port : ports) {
        if (port.tensors.empty())
            port.dtype = dtypeIn(port, best);
    }
}

std::string upperCased(std::string text)
{
    for (char& c : text)
        c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    return text;
}

} // namespace

std::vector<BoundPort> bindPorts(const Request& request, const Plan& plan,
                                 const Definition& definition)
{
    const std::vector<Tensor>& outputs = plan.outputs.empty() ? request.outputs : plan.outputs;
    std::vector<BoundPort> ports;
    bindSide(request.inputs, tensorsPerInput(request, definition.inputs), definition.inputs, false,
             ports);
    // Outputs are dealt to their ports as inputs are.
    bindSide(outputs, tensorsPerInput({.inputs = outputs}, definition.outputs), definition.outputs,
             true, ports);
    // A tensor that the definition does not declare is no argument.
    if (!definition.inputs.empty() || !definition.outputs.empty())
        std::erase_if(ports, [&](const BoundPort& port) {
            return std::ranges::count(port.isOutput ? definition.outputs : definition.inputs,
                                      port.name, &Port::name)
                == 0;
        });
    if (std::ranges::any_of(ports, [](const BoundPort& port) { return port.tensors.empty(); }))
        fillAbsent(ports, definition);
    return ports;
}

std::vector<std::string> portDefines(const std::vector<BoundPort>& ports)
{
    std::vector<std::string> defines;
    for (const BoundPort& port : ports) {
        const std::string name = upperCased(port.name);
        const int code = static_cast<int>(port.dtype);
        defines.push_back(formatted("DTYPE_{}=STANDIN_TYPE_{}", name, code));
        defines.push_back(formatted("ORIG_DTYPE_{}={}", name, code));
        defines.push_back(formatted("FORMAT_{}=FORMAT_{}", name, upperCased(port.format)));
    }
    return defines;
}

} // namespace opwright::runner

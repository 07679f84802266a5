#include "check/code/declared_ports.h"

namespace opwright::check {
namespace {

tree::Port withoutLists(const tree::Port& port)
{
    return {.name = port.name,
            .paramType = port.paramType,
            .valueDepend = port.valueDepend,
            .shapeDependsOnCompute = port.shapeDependsOnCompute};
}

void mergeOver(const std::vector<tree::Port>& ofChip, std::vector<tree::Port>& ports)
{
    for (const tree::Port& port : ofChip) {
        tree::Port* known = tree::findNamed(ports, port.name.text);
        if (known == nullptr) {
            ports.push_back(withoutLists(port));
            continue;
        }
        if (known->paramType != port.paramType)
            known->paramType.clear();
        if (known->valueDepend.empty())
            known->valueDepend = port.valueDepend;
        known->shapeDependsOnCompute = known->shapeDependsOnCompute || port.shapeDependsOnCompute;
    }
}

} // namespace

DeclaredPorts::DeclaredPorts(Subject& subject)
{
    const tree::Definition* found = subject.definition();
    if (found == nullptr || !found->hasAllNames)
        return;
    definition = found;
    for (const bool output : {false, true}) {
        mergeOver(found->side(output), ports.side(output));
        for (const tree::ChipConfig& config : found->configs)
            mergeOver(config.side(output), ports.side(output));
        varies = varies || ports.side(output).size() != found->side(output).size();
    }
}

} // namespace opwright::check

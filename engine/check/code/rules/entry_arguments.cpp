#include "check/code/declared_ports.h"
#include "check/code/kernel_entries.h"
#include "check/context.h"

#include <algorithm>

namespace opwright::check {
namespace {

void findWrongArgumentCounts(Context& context)
{
    const auto& declared = context.subject.get<DeclaredPorts>();
    const tree::Ports& ports = declared.ports;
    const auto isPassed = [](const tree::Port& port) {
        return port.paramType != "virtual" && port.paramType != "ignore";
    };
    if (declared.definition == nullptr || declared.varies
        || !std::ranges::all_of(ports.inputs, isPassed)
        || !std::ranges::all_of(ports.outputs, isPassed))
        return;
    const std::size_t tensors = ports.inputs.size() + ports.outputs.size();
    const bool takesShapes = std::ranges::any_of(ports.outputs, &tree::Port::shapeDependsOnCompute);
    const std::size_t wanted = tensors + (takesShapes ? 3 : 2);
    for (const KernelEntry& entry : context.subject.get<KernelEntries>().all()) {
        // A lone word is a macro, which may stand for any number of them.
        const auto isUnclear = [&](Tokens parameter) {
            return parameter.size() < 2 || parameter[0].uncertain != entry.token->uncertain;
        };
        const std::size_t count = entry.parameters.size();
        if (count == wanted || (takesShapes && count + 1 == wanted)
            || std::ranges::any_of(entry.parameters, isUnclear))
            continue;
        context.report(
            tree::placeOf(*entry.token),
            takesShapes
                ? Message::tr("{} takes {} arguments, but is called with {}: {} for inputs, {} for "
                              "outputs, then their shapes, the workspace and the tiling data",
                              entry.token->text, count, wanted, ports.inputs.size(),
                              ports.outputs.size())
                : Message::tr("{} takes {} arguments, but is called with {}: {} for inputs, {} for "
                              "outputs, then the workspace and the tiling data",
                              entry.token->text, count, wanted, ports.inputs.size(),
                              ports.outputs.size()),
            declared.definition->opType.place, Message::tr("the definition"));
    }
}

} // namespace

extern const Check entryArgumentsCheck = {
    .rule = {.name = "entry-arguments",
             .severity = Severity::Error,
             .summary = "The kernel's entry takes a different number of arguments than the "
                        "definition gives it.",
             .reason = "The build calls it with each input, optional ones too, each output, the "
                       "workspace and the tiling data. With another number it does not compile.",
             .remedy = "Give the entry one argument for each port, in the definition's order."},
    .run = findWrongArgumentCounts,
};

} // namespace opwright::check

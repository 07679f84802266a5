#include "check/code/context_reads.h"
#include "check/code/declared_ports.h"
#include "check/code/registrations.h"
#include "check/context.h"

#include <algorithm>

namespace opwright::check {
namespace {

void findPortsPastTheEnd(Context& context)
{
    const auto& declared = context.subject.get<DeclaredPorts>();
    if (declared.definition == nullptr)
        return;
    for (const PortRead& read : context.subject.get<ContextReads>().ports) {
        const std::vector<tree::Port>& ports = declared.ports.side(read.output);
        const auto mayRepeat = [](const tree::Port& port) {
            return port.isDynamic() || port.paramType.empty();
        };
        if (read.index < std::ssize(ports)
            || (read.access == PortRead::Access::ByPosition
                && std::ranges::any_of(ports, mayRepeat))
            || fitsThePrototype(read, read.index, read.output ? "OUTPUT" : "INPUT",
                                context.subject.get<CodeBase>())
            || !context.subject.get<Registrations>().runsOnlyForThis(read))
            continue;
        const tree::Word& opType = declared.definition->opType;
        Diagnostic& finding = context.report(
            tree::placeOf(*read.token),
            read.output ? Message::tr("output {} is used, but {} declares only {}, counted from 0",
                                      read.index, opType.text, ports.size())
                        : Message::tr("input {} is read, but {} declares only {}, counted from 0",
                                      read.index, opType.text, ports.size()),
            ports.empty() ? opType.place : ports.back().name.place,
            Message::tr("the definition's ports end here"));
        if (!failsIfAbsent(read) || !context.subject.get<Registrations>().alwaysRuns(read))
            finding.severity = Severity::Warning;
    }
}

} // namespace

extern const Check portIndexCheck = {
    .rule = {.name = "port-index",
             .severity = Severity::Error,
             .summary =
                 "Tiling or inference reads an input or output past the last one that is declared.",
             .reason = "The context gives a null pointer, so the function crashes or refuses every "
                       "case. It is a warning where the code may go on without the port.",
             .remedy = "Correct the index, or declare the port.",
             .mayWarn = true},
    .run = findPortsPastTheEnd,
};

} // namespace opwright::check

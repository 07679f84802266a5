#include "check/code/context_reads.h"
#include "check/code/declared_ports.h"
#include "check/code/registrations.h"
#include "check/code/syntax.h"
#include "check/context.h"
#include "core/files.h"
#include "core/text.h"

#include <algorithm>

namespace opwright::check {
namespace {

/// The optional input without which `read` gives another tensor, or null.
const tree::Port* shiftingInput(const PortRead& read, const std::vector<tree::Port>& inputs)
{
    for (std::int64_t index = 0; index <= read.index && index + 1 < std::ssize(inputs); ++index) {
        if (inputs[index].isDynamic() || inputs[index].paramType.empty())
            return nullptr;
        if (inputs[index].isOptional())
            return &inputs[index];
    }
    return nullptr;
}

/// Whether the host refuses a case that lacks the input, which is then optional in name only.
bool isDemanded(std::int64_t index, const CodeFile& file, Subject& subject)
{
    return std::ranges::any_of(subject.get<ContextReads>().ports, [&](const PortRead& read) {
        return !read.output && read.index == index
            && subject.get<CodeBase>().onOneChip(file, *read.file) && failsIfAbsent(read);
    });
}

/// Whether the variable that takes the read gets a second try, at another position.
bool isTriedTwice(const PortRead& read)
{
    const Token* variable = assignedName(chainStart(read.token));
    const cpp::Declared* function = read.file->functionAround(read.token);
    return variable != nullptr && function != nullptr
        && std::ranges::any_of(read.file->uses(variable->text), [&](const Token* use) {
               return use != variable && use > function->name && use < &function->body.back()
                   && use[1].is("=") && isConditional({read.file, std::max(use, variable)})
                   && containsAny(cpp::spelling(expressionFrom(use)), {"Input"});
           });
}

void reportInputByPosition(const PortRead& read, const tree::Port& port, const tree::Port* absent,
                           Context& context)
{
    const bool sure = absent != nullptr && port.isOptional() && !isConditional(read)
        && ifAbsent(read) == IfAbsent::GoesOn;
    const tree::Word& optional = (absent != nullptr ? *absent : port).name;
    const std::string_view method = read.token->text;
    Diagnostic& finding = context.report(
        tree::placeOf(*read.token),
        absent != nullptr ? Message::tr("{} counts only the inputs that are given: without '{}', "
                                        "index {} may not be '{}'",
                                        method, optional.text, read.index, port.name.text)
                          : Message::tr("{} does not tell whether '{}' is given: under generated "
                                        "aclnn code it is never null",
                                        method, optional.text),
        optional.place, Message::tr("'{}' is optional", optional.text));
    finding.severity = sure ? Severity::Error : Severity::Warning;
    if (port.isOptional() || port.paramType == "required") {
        const std::string byPort =
            formatted("Get{}{}", port.isOptional() ? "Optional" : "Required", method.substr(3));
        finding.fix = {Message::tr("Use {}", byPort), {{read.token->range(), byPort}}, sure};
    }
}

/// An optional input that is read only once it is known to be there is where it should be.
bool mayBeShifted(const PortRead& read, const tree::Port& port, const tree::Port& absent)
{
    return &absent != &port || ifAbsent(read) == IfAbsent::GoesOn;
}

/// Generated aclnn code describes an input that is left out, too.
bool misjudgesPresence(const PortRead& read, const tree::Port& port, Subject& subject)
{
    return port.isOptional() && read.token->is("GetInputDesc") && ifAbsent(read) == IfAbsent::GoesOn
        && std::ranges::none_of(subject.get<DeclaredPorts>().ports.inputs, &tree::Port::isDynamic)
        && !subject.get<CodeBase>().hasOwnApi()
        && !containsAny(lowered(fileNameOf(read.file->path())), {"infer"});
}

void findInputsReadByPosition(Context& context)
{
    const std::vector<tree::Port>& inputs = context.subject.get<DeclaredPorts>().ports.inputs;
    if (std::ranges::none_of(inputs, &tree::Port::isOptional))
        return;
    for (const PortRead& read : context.subject.get<ContextReads>().ports) {
        if (read.output || read.access != PortRead::Access::ByPosition || read.index < 0
            || read.index >= std::ssize(inputs))
            continue;
        const tree::Port& port = inputs[read.index];
        const tree::Port* absent = shiftingInput(read, inputs);
        const bool wrong = absent != nullptr ? mayBeShifted(read, port, *absent)
                                             : misjudgesPresence(read, port, context.subject);
        if (wrong && !isTriedTwice(read)
            && (absent == nullptr
                || !isDemanded(absent - inputs.data(), *read.file, context.subject))
            && context.subject.get<Registrations>().runsOnlyForThis(read))
            reportInputByPosition(read, port, absent, context);
    }
}

} // namespace

extern const Check inputByPositionCheck = {
    .rule = {.name = "input-by-position",
             .severity = Severity::Error,
             .summary =
                 "An input is read by its position although it, or one before it, is optional.",
             .reason =
                 "`GetInputShape` and its like count only the tensors that are given. In a graph, "
                 "each input after one that is left out moves up. Generated aclnn code keeps its "
                 "place, but gives it a description all the same. It is an error where the call is "
                 "to tell whether an input is given, and a warning elsewhere.",
             .remedy = "Use `GetOptionalInputShape` or `GetRequiredInputShape` and similar calls, "
                       "which count the declared ports. `--fix` does so for an error.",
             .mayWarn = true},
    .run = findInputsReadByPosition,
};

} // namespace opwright::check

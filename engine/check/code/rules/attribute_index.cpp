#include "check/code/context_reads.h"
#include "check/code/declared_ports.h"
#include "check/code/registrations.h"
#include "check/context.h"

namespace opwright::check {
namespace {

void findAttributesPastTheEnd(Context& context)
{
    const tree::Definition* definition = context.subject.get<DeclaredPorts>().definition;
    if (definition == nullptr)
        return;
    const std::vector<tree::Attribute>& attributes = definition->attributes;
    for (const AttributeRead& read : context.subject.get<ContextReads>().attributes) {
        // A registration can add attributes that the definition does not have.
        if (read.index < std::ssize(attributes)
            || mentionedIn(context.subject.get<CodeBase>().host(), {"PrivateAttr"})
            || fitsThePrototype(read, read.index, "ATTR", context.subject.get<CodeBase>())
            || !context.subject.get<Registrations>().runsOnlyForThis(read))
            continue;
        const tree::Word& opType = definition->opType;
        Diagnostic& finding = context.report(
            tree::placeOf(*read.token),
            attributes.empty()
                ? Message::tr("attribute {} is read, but {} declares none", read.index, opType.text)
                : Message::tr("attribute {} is read, but {} declares only {}, counted from 0",
                              read.index, opType.text, attributes.size()),
            attributes.empty() ? opType.place : attributes.back().name.place,
            attributes.empty() ? Message::tr("the definition") : Message::tr("the last attribute"));
        if (!failsIfAbsent(read) || !context.subject.get<Registrations>().alwaysRuns(read))
            finding.severity = Severity::Warning;
    }
}

} // namespace

extern const Check attributeIndexCheck = {
    .rule = {.name = "attribute-index",
             .severity = Severity::Error,
             .summary =
                 "Tiling or inference reads an attribute past the last one that is declared.",
             .reason = "The context gives a null pointer, so the function crashes or refuses every "
                       "case. It is a warning where the code may go on without the attribute, "
                       "which no caller can then set.",
             .remedy = "Correct the index, or declare the attribute.",
             .mayWarn = true},
    .run = findAttributesPastTheEnd,
};

} // namespace opwright::check

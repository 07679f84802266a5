#include "check/code/context_reads.h"
#include "check/code/declared_ports.h"
#include "check/code/registrations.h"
#include "check/code/syntax.h"
#include "check/context.h"

#include <algorithm>

namespace opwright::check {
namespace {

std::optional<Severity> severityOfReading(const AttributeRead& read, const std::string& declared)
{
    const bool isList = declared.starts_with("list");
    if (read.type.empty() || (read.type == "list" && isList))
        return std::nullopt;
    if (read.type == declared) {
        // The low bytes of an integer come first, so a narrower type reads a small value rightly.
        const int bytes = declared == "listInt"              ? 8
            : declared == "float" || declared == "listFloat" ? 4
                                                             : read.bytes;
        return read.bytes == bytes ? std::nullopt : std::optional(Severity::Error);
    }
    if (declared == "bool" && read.bytes == 1)
        return std::nullopt;
    const bool ofBoolAndInt =
        (declared == "bool" && read.type == "int") || (declared == "int" && read.type == "bool");
    return ofBoolAndInt && read.bytes < 2 ? Severity::Warning : Severity::Error;
}

/// Whether the code seems to know that the read may be wrong, since it tries another too.
bool isOneOfTwoTries(const AttributeRead& read, Subject& subject)
{
    const Token* variable = assignedName(chainStart(read.token));
    const auto isFallbackFor = [&](const AttributeRead& other) {
        const Token* first = assignedName(chainStart(other.token));
        return variable != nullptr && first != nullptr && first < variable
            && first->is(variable->text);
    };
    return std::ranges::any_of(
        subject.get<ContextReads>().attributes, [&](const AttributeRead& other) {
            return other.file == read.file
                && (other.index == read.index ? other.type != read.type : isFallbackFor(other))
                && other.file->functionAround(other.token) == read.file->functionAround(read.token)
                && (isConditional(other) || isConditional(read));
        });
}

/// It is only offered, since the variable that takes the pointer may need the other type too.
std::optional<Fix> readAsDeclared(const AttributeRead& read, const std::string& declared)
{
    static const std::map<std::string, std::string> getters = {
        {"int", "GetInt"}, {"float", "GetFloat"},     {"bool", "GetBool"},
        {"str", "GetStr"}, {"listInt", "GetListInt"}, {"listFloat", "GetListFloat"}};
    const auto getter = getters.find(declared);
    if (getter == getters.end())
        return std::nullopt;
    const Token* open = callAt(read.token).arguments[0].data() - 1;
    return Fix{Message::tr("Read it with {}", getter->second),
               {{{read.token->begin, open->begin}, getter->second}},
               false};
}

void findAttributesReadAsAnotherType(Context& context)
{
    const tree::Definition* definition = context.subject.get<DeclaredPorts>().definition;
    if (definition == nullptr)
        return;
    for (const AttributeRead& read : context.subject.get<ContextReads>().attributes) {
        if (read.index < 0 || read.index >= std::ssize(definition->attributes))
            continue;
        const tree::Attribute& attribute = definition->attributes[read.index];
        const std::optional<Severity> severity = severityOfReading(read, attribute.type);
        if (!severity || !context.subject.get<Registrations>().runsOnlyForThis(read))
            continue;
        Diagnostic& finding = context.report(
            tree::placeOf(*read.token),
            Message::tr("attribute {} is '{}', of type {}, but is read with {}", read.index,
                        attribute.name.text, attribute.type, read.spelling),
            attribute.name.place, Message::tr("'{}' is declared here", attribute.name.text));
        finding.severity = isOneOfTwoTries(read, context.subject) ? Severity::Warning : *severity;
        // A hand-written API passes on a `double` as it is, so only a graph gives other bytes.
        if (read.type == "float" && attribute.type == "float"
            && context.subject.get<CodeBase>().hasOwnApi())
            finding.severity = Severity::Note;
        finding.fix = readAsDeclared(read, attribute.type);
    }
}

} // namespace

extern const Check attributeReadTypeCheck = {
    .rule = {.name = "attribute-read-type",
             .severity = Severity::Error,
             .summary = "An attribute is read as a type that differs from its declared type.",
             .reason = "The context casts the pointer and converts nothing, so the code sees the "
                       "wrong bytes. It is a warning for an integer that is read as a "
                       "bool, and where the code tries a second read. A float that is read as a "
                       "double is a note if a hand-written API may pass one.",
             .remedy = "Read it as the declared type, or correct the index.",
             .mayWarn = true},
    .run = findAttributesReadAsAnotherType,
};

} // namespace opwright::check

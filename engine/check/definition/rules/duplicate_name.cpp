#include "check/context.h"

namespace opwright::check {
namespace {

template <class Items>
void reportRepeated(Context& context, const Items& items, Severity severity = Severity::Error)
{
    for (const auto& item : items) {
        if (!item.repeated)
            continue;
        Diagnostic& finding = context.report(
            *item.repeated,
            Message::tr("'{}' is declared again, which replaces the first", item.name.text),
            item.name.place, Message::tr("it is first declared here"));
        finding.severity = severity;
    }
}

void findDuplicateNames(Context& context)
{
    for (const tree::Definition& definition : context.subject.definitions()) {
        reportRepeated(context, definition.inputs);
        reportRepeated(context, definition.outputs);
        reportRepeated(context, definition.attributes, Severity::Warning);
    }
}

} // namespace

extern const Check duplicateNameCheck = {
    .rule = {.name = "duplicate-name",
             .severity = Severity::Error,
             .summary =
                 "A definition declares two inputs, two outputs or two attributes of one name.",
             .reason = "The second replaces the first, so the operator has one fewer than it "
                       "seems, and all later ones move up.",
             .remedy = "Rename one, or delete it. An input and an output may share a name. A "
                       "repeated attribute gives only a warning.",
             .mayWarn = true},
    .run = findDuplicateNames,
};

} // namespace opwright::check

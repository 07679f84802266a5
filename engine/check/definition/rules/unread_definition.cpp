#include "check/context.h"

namespace opwright::check {
namespace {

void findUnreadDefinitions(Context& context)
{
    for (const tree::Definition& definition : context.subject.definitions()) {
        if (definition.unread)
            context.report(*definition.unread,
                           Message::tr("this part of {} cannot be read without running it, so "
                                       "anything that depends on it is not checked",
                                       definition.opType.text));
    }
}

} // namespace

extern const Check unreadDefinitionCheck = {
    .rule = {.name = "unread-definition",
             .severity = Severity::Note,
             .summary = "A part of a definition cannot be read without running it.",
             .reason = "The unknown part is not compared with the operator's other files.",
             .remedy =
                 "If a header is missing, add its folder to the project's settings. 'opwright "
                 "probe' runs the definition."},
    .run = findUnreadDefinitions,
};

} // namespace opwright::check

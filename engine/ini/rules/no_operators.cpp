#include "ini/context.h"

namespace opwright::ini {
namespace {

void checkNoOperators(Context& context)
{
    context.setError(context.file.dialect == Dialect::AiCore);
    if (context.file.operators.empty())
        context.report(withoutBom(context.file.source->bytes()).substr(0, 0),
                       Message::tr("the file defines no operator"));
}

} // namespace

extern const Check noOperatorsCheck = {
    .rule = {.name = "no-operators",
             .severity = Severity::Error,
             .summary = "The file defines no operator.",
             .reason = "The AI Core script fails the build. A simplified-key file has no effect, "
                       "which is a warning.",
             .remedy = "Add an operator, or remove the file.",
             .mayWarn = true},
    .dialects = {Dialect::AiCore, Dialect::SimplifiedKey},
    .example = "",
    .run = checkNoOperators,
};

} // namespace opwright::ini

#include "ini/rules/rule.h"

namespace opwright::ini {
namespace {

void checkOperatorName(Context& context)
{
    for (const Line& line : context.file.lines) {
        if (line.kind != Line::Kind::Header)
            continue;
        const std::string_view name = *headerName(line.content, context.file.dialect);
        if (isOperatorName(name))
            continue;
        context.report(
            name,
            Message::tr("the name '{}' has characters other than letters, digits and '_'",
                        abridged(name)),
            isOperatorName(stripped(name))
                ? context.replace(name, std::string(stripped(name)), true)
                : std::nullopt);
    }
}

} // namespace

extern const Rule operatorNameRule = {
    .name = "operator-name",
    .severity = Severity::Warning,
    .dialects = everyDialect,
    .summary = "An operator's name has characters that no operator type has.",
    .reason = "Everything between the first `[` and the last `]` is the name, spaces included, "
              "so the runtime does not find the operator.",
    .remedy = "`--fix` removes spaces around the name.",
    .example = "[ Less ]\n"
               "opInfo.opKernelLib=AICPUKernel\n",
    .check = checkOperatorName,
};

} // namespace opwright::ini

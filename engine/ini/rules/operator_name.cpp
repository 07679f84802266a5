#include "ini/context.h"

#include <unordered_map>

namespace opwright::ini {
namespace {

void checkOperatorName(Context& context)
{
    const auto nameOn = [&](const Line& line) {
        return *headerName(line.content, context.file.dialect);
    };
    std::vector<std::string_view> oddNames;
    for (const Line& line : context.file.lines) {
        if (line.kind == Line::Kind::Header && !isOperatorName(nameOn(line)))
            oddNames.push_back(nameOn(line));
    }
    if (oddNames.empty())
        return;

    // A name without its spaces must not become that of another section.
    std::unordered_map<std::string_view, int> sections{{"DEFAULT", 1}};
    for (const Line& line : context.file.lines) {
        if (line.kind == Line::Kind::Header)
            ++sections[stripped(nameOn(line))];
    }
    for (const std::string_view name : oddNames) {
        const std::string_view meant = stripped(name);
        context.report(
            name,
            Message::tr("the name '{}' has characters other than letters, digits and '_'",
                        abridged(name)),
            isOperatorName(meant) ? context.replace(name, std::string(meant), sections[meant] == 1)
                                  : std::nullopt);
    }
}

} // namespace

extern const Check operatorNameCheck = {
    .rule = {.name = "operator-name",
             .severity = Severity::Warning,
             .summary = "An operator's name has characters that no operator type has.",
             .reason =
                 "Everything between the first `[` and the last `]` is the name, spaces included, "
                 "so the runtime does not find the operator.",
             .remedy =
                 "`--fix` removes spaces around the name, unless it would then be `DEFAULT` or the "
                 "name of another operator."},
    .dialects = everyDialect,
    .example = "[ Less ]\n"
               "opInfo.opKernelLib=AICPUKernel\n",
    .run = checkOperatorName,
};

} // namespace opwright::ini

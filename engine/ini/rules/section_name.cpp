#include "core/files.h"
#include "core/naming.h"
#include "ini/context.h"

#include <algorithm>

namespace opwright::ini {
namespace {

std::string lettersOf(std::string_view name)
{
    std::string letters = lowered(stripped(name));
    std::erase(letters, '_');
    return letters;
}

void checkSectionName(Context& context)
{
    std::string_view stem = fileNameOf(context.file.source->path());
    const std::vector<Operator>& operators = context.file.operators;
    if (!stem.ends_with(simplifiedKeySuffix) || operators.empty())
        return;
    stem.remove_suffix(simplifiedKeySuffix.size());
    if (std::ranges::any_of(
            operators, [&](const Operator& op) { return lettersOf(op.name) == lettersOf(stem); }))
        return;
    const std::string_view name = operators.front().name;
    context.report(name,
                   Message::tr("the section is '{}', but the file is named for '{}'",
                               abridged(name), inCamelCase(stem)),
                   context.replace(name, inCamelCase(stem), false));
}

} // namespace

extern const Check sectionNameCheck = {
    .rule =
        {.name = "section-name",
         .severity = Severity::Warning,
         .summary =
             "A simplified-key file has no section for the operator that its file name gives.",
         .reason =
             "The build finds the file by its name and then looks for that operator's section. A "
             "file copied from another operator has no effect, and the build does not report it.",
         .remedy = "Rename the section. Case and underscores are not compared, so the offered name "
                   "may need its capitals adjusted."},
    .dialects = {Dialect::SimplifiedKey},
    .example = "[Cumsum]\n"
               "default=0\n",
    .run = checkSectionName,
};

} // namespace opwright::ini

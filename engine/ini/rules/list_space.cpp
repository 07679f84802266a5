#include "ini/context.h"

namespace opwright::ini {
namespace {

void checkListSpace(Context& context)
{
    for (const Setting& setting : context.settings()) {
        const std::string_view list = setting.entry.meant;
        if ((context.vocabulary.typeWords(setting.key) == nullptr
             && setting.entry.key != "attr.list")
            || list.find_first_of(" \t\n") == std::string_view::npos)
            continue;
        const std::vector<std::string_view> items = listItems(list);
        const std::string tight = joined(std::vector<std::string>(items.begin(), items.end()), ",");
        if (tight != list)
            context.report(setting.entry, list,
                           Message::tr("the spaces in this list are copied into the JSON"),
                           context.edit(Message::tr("Remove the spaces"), list, tight, true));
    }
}

} // namespace

extern const Check listSpaceCheck = {
    .rule =
        {.name = "list-space",
         .severity = Severity::Note,
         .summary = "A list of dtypes, formats or attributes has spaces or line breaks between its "
                    "items.",
         .reason =
             "They are copied into the JSON, and most of the vendor's own files do not have them.",
         .remedy = "`--fix` removes the spaces from a list that is on one line."},
    .dialects = convertedDialects,
    .example = "[Less]\n"
               "opInfo.opKernelLib=AICPUKernel\n"
               "input0.type=DT_FLOAT, DT_INT32\n",
    .run = checkListSpace,
};

} // namespace opwright::ini

#include "ini/context.h"

namespace opwright::ini {
namespace {

void reportSpace(Context& context, std::string_view space, const Message& message)
{
    if (!space.empty())
        context.report(space, message,
                       context.edit(Message::tr("Remove the space"), space, "", true));
}

void checkStraySpace(Context& context)
{
    const Message indented = Message::tr("the vendor's AI Core reader misreads an indented line");
    const Message inKey =
        Message::tr("the vendor's AI Core reader keeps this space as part of the key");
    const Message inValue =
        Message::tr("the vendor's AI Core reader keeps this space as part of the value");
    for (const Line& line : context.file.lines) {
        if (line.kind == Line::Kind::Header || line.kind == Line::Kind::Setting)
            reportSpace(context, line.indent(), indented);
        if (line.kind != Line::Kind::Setting)
            continue;
        const Assignment parts = *splitAssignment(line.content, Dialect::AiCore);
        const std::string_view after = parts.afterDelimiter;
        reportSpace(context, {parts.key.data() + parts.key.size(), after.data() - 1}, inKey);
        if (!withoutComment(after).empty())
            reportSpace(context, {after.data(), parts.value.data()}, inValue);
    }
}

} // namespace

extern const Check straySpaceCheck = {
    .rule = {.name = "stray-space",
             .severity = Severity::Warning,
             .summary = "An AI Core line is indented, or has a space beside its `=`.",
             .reason =
                 "That reader keeps the spaces: `attr.list = a` has the key `list ` and the value "
                 "` a`, and the runtime finds neither.",
             .remedy = "`--fix` removes them."},
    .dialects = {Dialect::AiCore},
    .example = "[Add]\n"
               "opFile.value = add\n",
    .run = checkStraySpace,
};

} // namespace opwright::ini

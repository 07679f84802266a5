#include "ini/context.h"
#include "ini/vendor_script.h"

namespace opwright::ini {
namespace {

void reportSpace(Context& context, std::string_view space, const Message& message, bool fatal)
{
    context.setErrorUnlessConverting(fatal);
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
        if (line.kind == Line::Kind::Header)
            reportSpace(context, line.indent(), indented, true);
        if (line.kind != Line::Kind::Setting)
            continue;
        const Assignment parts = *splitAssignment(line.content, Dialect::AiCore);
        const std::string_view after = parts.afterDelimiter;
        const std::string_view afterKey(parts.key.data() + parts.key.size(), after.data() - 1);
        const std::string_view beforeValue(after.data(), parts.value.data());
        if (line.indent().empty() && afterKey.empty() && beforeValue.empty())
            continue;
        const ScriptDemand demand = scriptDemand(parts.key);
        // An indent moves the key to another group, and a group that is absent is not checked.
        reportSpace(context, line.indent(), indented,
                    demand.key && !parts.key.ends_with(".flag") && parts.key != "attr.list");
        reportSpace(context, afterKey, inKey, demand.key);
        if (!withoutComment(after).empty())
            reportSpace(context, beforeValue, inValue, demand.exact);
    }
}

} // namespace

extern const Check straySpaceCheck = {
    .rule = {.name = "stray-space",
             .severity = Severity::Error,
             .summary = "An AI Core line is indented, or has a space beside its `=`.",
             .reason = "The vendor's reader keeps the spaces: `attr.list = a` has the key `list "
                       "` and the value ` a`. It is an error where the script then misses a "
                       "header, a required key or a word that it checks, and a warning "
                       "elsewhere. `ini json` reads the line without the spaces, and only warns.",
             .remedy = "`--fix` removes them.",
             .mayWarn = true},
    .dialects = {Dialect::AiCore},
    .example = "[Add]\n"
               "opFile.value = add\n",
    .run = checkStraySpace,
};

} // namespace opwright::ini

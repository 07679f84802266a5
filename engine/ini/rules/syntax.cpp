#include "ini/context.h"

namespace opwright::ini {
namespace {

Message describeJunk(std::string_view content)
{
    for (const std::string_view marker : {"<<<<<<<", "|||||||", "=======", ">>>>>>>"}) {
        if (content.starts_with(marker))
            return Message::tr("this marks a merge conflict that is not resolved");
    }
    if (content.starts_with("[]"))
        return Message::tr("the header has no operator name");
    if (content.starts_with('['))
        return Message::tr("the header lacks its closing ']'");
    if (content.starts_with('=') || content.starts_with(':'))
        return Message::tr("the setting has no key");
    return Message::tr("expected '[Name]' or 'key=value'");
}

std::optional<Fix> closeHeader(const Context& context, std::string_view content)
{
    if (!content.starts_with('[') || !isOperatorName(content.substr(1)))
        return std::nullopt;
    return context.edit(Message::tr("Add ']'"), content.substr(content.size()), "]", false);
}

void checkSyntax(Context& context)
{
    for (const Line& line : context.file.lines) {
        if (line.kind == Line::Kind::Junk)
            context.report(line.content, describeJunk(line.content),
                           closeHeader(context, line.content));
    }
    if (context.file.dialect != Dialect::AiCore)
        return;
    for (const std::string_view key : context.file.strayKeys)
        context.report(key, Message::tr("the key '{}' must have exactly one dot", abridged(key)));
}

} // namespace

extern const Check syntaxCheck = {
    .rule = {.name = "syntax",
             .severity = Severity::Error,
             .summary = "A line is neither a header, a setting nor a comment.",
             .reason = "The AICPU script stops there without naming the line. The AI Core script "
                       "crashes, or skips the line and gives its keys to the wrong operator.",
             .remedy = "Write `[Name]` or `group.field=value`."},
    .dialects = everyDialect,
    .example = "[Less]\n"
               "opInfo.opKernelLib=AICPUKernel\n"
               "opInfo.engine DNN_VM_AICPU\n",
    .run = checkSyntax,
};

} // namespace opwright::ini

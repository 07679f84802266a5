#include "ini/rules/rule.h"

namespace opwright::ini {
namespace {

Message describeJunk(std::string_view content)
{
    if (content.starts_with("[]"))
        return Message::tr("the header has no operator name");
    if (content.starts_with('['))
        return Message::tr("the header lacks its closing ']'");
    if (content.starts_with('=') || content.starts_with(':'))
        return Message::tr("the setting has no key");
    return Message::tr("expected '[Name]' or 'key=value'");
}

void checkSyntax(Context& context)
{
    for (const Line& line : context.file.lines) {
        if (line.kind == Line::Kind::Junk)
            context.report(line.content, describeJunk(line.content));
    }
    if (context.file.dialect != Dialect::AiCore)
        return;
    for (const std::string_view key : context.file.strayKeys)
        context.report(key, Message::tr("the key '{}' must have exactly one dot", abridged(key)));
}

} // namespace

extern const Rule syntaxRule = {
    .name = "syntax",
    .severity = Severity::Error,
    .dialects = everyDialect,
    .summary = "A line is neither a header, a setting nor a comment.",
    .reason = "The AICPU script stops there without naming the line. The AI Core script "
              "crashes, or skips the line and gives its keys to the wrong operator.",
    .remedy = "Write `[Name]` or `group.field=value`.",
    .example = "[Less]\n"
               "opInfo.opKernelLib=AICPUKernel\n"
               "opInfo.engine DNN_VM_AICPU\n",
    .check = checkSyntax,
};

} // namespace opwright::ini

#include "ini/context.h"

namespace opwright::ini {
namespace {

std::optional<Fix> moveCommentUp(const Context& context, const Line& line, std::string_view comment)
{
    const std::string_view tail =
        line.text.substr(line.indent().size() + withoutComment(line.content).size());
    if (context.file.dialect == Dialect::AiCore)
        return context.edit(Message::tr("Remove the comment"), tail, "", false);
    const std::size_t start = context.file.rangeOf(line.text).begin;
    return Fix{Message::tr("Move the comment above the line"),
               {{{start, start}, formatted("{}{}{}", line.indent(), comment, context.lineEnding())},
                {context.file.rangeOf(tail), ""}}};
}

void checkTrailingComment(Context& context)
{
    const std::string_view bytes = context.file.source->bytes();
    if (bytes.find('#') == std::string_view::npos && bytes.find(';') == std::string_view::npos)
        return;
    for (const Line& line : context.file.lines) {
        if (line.kind != Line::Kind::Setting && line.kind != Line::Kind::Continuation)
            continue;
        if (const std::string_view comment = trailingComment(line.content); !comment.empty()) {
            context.report(
                comment,
                Message::tr("the vendor's reader takes this comment for part of the value"),
                moveCommentUp(context, line, comment));
        }
    }
}

} // namespace

extern const Check trailingCommentCheck = {
    .rule = {.name = "trailing-comment",
             .severity = Severity::Warning,
             .summary = "A comment follows a value on its line.",
             .reason =
                 "None of the vendor's readers knows such comments: the text becomes part of the "
                 "value. An AICPU file converts so, too.",
             .remedy = "Put the comment on a line of its own. `--fix` does so in an AICPU or "
                       "simplified-key file."},
    .dialects = everyDialect,
    .example = "[Less]\n"
               "opInfo.opKernelLib=AICPUKernel # built in\n",
    .run = checkTrailingComment,
};

} // namespace opwright::ini

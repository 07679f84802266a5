#include "ini/context.h"

namespace opwright::ini {
namespace {

void checkAicoreComment(Context& context)
{
    for (const Line& line : context.file.lines) {
        if (line.kind == Line::Kind::Comment) {
            std::string_view rest =
                context.file.source->bytes().substr(context.file.rangeOf(line.text).begin);
            takeLine(rest);
            context.report(line.content,
                           Message::tr("the vendor's AI Core reader knows no comments: it reads "
                                       "this line as a setting, or crashes"),
                           context.edit(Message::tr("Remove the comment"),
                                        {line.text.data(), rest.data()}, "", false));
        } else if (line.kind == Line::Kind::Header) {
            const std::string_view tail =
                line.content.substr(headerName(line.content, Dialect::AiCore)->size() + 2);
            if (!tail.empty())
                context.report(stripped(tail),
                               Message::tr("the vendor's reader skips a header with text after it, "
                                           "and gives its keys to the operator above"),
                               context.edit(Message::tr("Remove the text"), tail, "", false));
        }
    }
}

} // namespace

extern const Check aicoreCommentCheck = {
    .rule = {.name = "aicore-comment",
             .severity = Severity::Warning,
             .summary = "An AI Core file has a comment, or text after a header.",
             .reason =
                 "That reader knows no comments. A commented-out key reaches the JSON, most other "
                 "comments with `=` crash it, and older releases crash on all. A header with text "
                 "after it is skipped, so that its keys join the operator above.",
             .remedy = "Remove the text. The fix is offered but not safe, since it loses words."},
    .dialects = {Dialect::AiCore},
    .example = "[Add]\n"
               "#input0.dtype=float16\n",
    .run = checkAicoreComment,
};

} // namespace opwright::ini

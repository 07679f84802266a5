#include "ini/context.h"

#include <algorithm>
#include <set>

namespace opwright::ini {
namespace {

/// The vendor's reader takes a comment with `=` for a setting: its key must have exactly one dot,
/// and stand once in an operator.
bool crashesTheReader(const Line& comment, std::set<std::string_view>& keys)
{
    const std::string_view key = comment.text.substr(0, comment.text.find('='));
    return key.size() < comment.text.size()
        && (std::ranges::count(key, '.') != 1 || !keys.insert(key).second);
}

void checkAicoreComment(Context& context)
{
    std::set<std::string_view> commentedKeys;
    for (const Line& line : context.file.lines) {
        if (line.kind == Line::Kind::Comment) {
            std::string_view rest =
                context.file.source->bytes().substr(context.file.rangeOf(line.text).begin);
            takeLine(rest);
            context.setErrorUnlessConverting(crashesTheReader(line, commentedKeys));
            context.report(line.content,
                           Message::tr("the vendor's AI Core reader does not support comments: it "
                                       "reads this line as a setting, or crashes"),
                           context.edit(Message::tr("Remove the comment"),
                                        {line.text.data(), rest.data()}, "", false));
        } else if (line.kind == Line::Kind::Header) {
            commentedKeys.clear();
            context.setErrorUnlessConverting(true);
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
             .severity = Severity::Error,
             .summary = "An AI Core file has a comment, or text after a header.",
             .reason = "The vendor's reader does not support comments. Most comments with `=` "
                       "crash it, and it skips a header with text after it, so that the operator "
                       "is lost: these are errors. The rest are warnings: a commented-out key is "
                       "copied into the JSON, and older releases crash on any comment. `ini json` "
                       "reads the file without its comments, and only warns.",
             .remedy = "Remove the text. A fix is suggested, but it is not a safe fix, because it "
                       "deletes text.",
             .mayWarn = true},
    .dialects = {Dialect::AiCore},
    .example = "[Add]\n"
               "#input0.dtype=float16\n",
    .run = checkAicoreComment,
};

} // namespace opwright::ini

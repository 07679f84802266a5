#include "ini/context.h"

namespace opwright::ini {
namespace {

void checkCommentEncoding(Context& context)
{
    if (context.ascii)
        return;
    for (const Line& line : context.file.lines) {
        const std::string_view bytes =
            firstInvalidBytes(ignoredComment(line, context.file.dialect));
        if (!bytes.empty())
            context.report(bytes,
                           Message::tr("this comment is not UTF-8 (GBK, perhaps), and the vendor's "
                                       "reader crashes on it"));
    }
}

} // namespace

extern const Check commentEncodingCheck = {
    .rule = {.name = "comment-encoding",
             .severity = Severity::Warning,
             .summary = "A comment is not UTF-8; mostly it is GBK.",
             .reason = "Under a UTF-8 locale both of the vendor's scripts crash on it, so the file "
                       "builds on one machine and not on the next.",
             .remedy = "Save the file as UTF-8."},
    .dialects = convertedDialects,
    .example = "# \xD6\xD0\xCE\xC4\n"
               "[Less]\n"
               "opInfo.opKernelLib=AICPUKernel\n",
    .run = checkCommentEncoding,
};

} // namespace opwright::ini

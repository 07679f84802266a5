#include "ini/context.h"

namespace opwright::ini {
namespace {

void checkInvalidEncoding(Context& context)
{
    if (context.ascii)
        return;
    for (const Line& line : context.file.lines) {
        const std::string_view code = line.content.substr(
            0, line.content.size() - ignoredComment(line, context.file.dialect).size());
        if (const std::string_view bytes = firstInvalidBytes(code); !bytes.empty())
            context.report(bytes, Message::tr("these bytes are not UTF-8: save the file as UTF-8"));
    }
}

} // namespace

extern const Check invalidEncodingCheck = {
    .rule = {.name = "invalid-encoding",
             .severity = Severity::Error,
             .summary = "A name or value has bytes that are not UTF-8.",
             .reason =
                 "Nothing says which characters they stand for, so they cannot be written as JSON.",
             .remedy = "Save the file as UTF-8."},
    .dialects = everyDialect,
    .example = "[Less]\n"
               "input0.name=\xD6\xD0\n",
    .run = checkInvalidEncoding,
};

} // namespace opwright::ini

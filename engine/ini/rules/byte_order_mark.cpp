#include "ini/context.h"

namespace opwright::ini {
namespace {

void checkByteOrderMark(Context& context)
{
    const std::string_view start = context.file.source->bytes().substr(0, utf8Bom.size());
    if (start == utf8Bom) {
        context.report(
            start,
            Message::tr(
                "the vendor's reader cannot handle the byte order mark at the start of this file"),
            context.edit(Message::tr("Remove the byte order mark"), start, "", true));
    }
}

} // namespace

extern const Check byteOrderMarkCheck = {
    .rule = {.name = "byte-order-mark",
             .severity = Severity::Warning,
             .summary = "The file begins with a UTF-8 byte order mark.",
             .reason =
                 "The AICPU script crashes on it, and the AI Core script silently loses the first "
                 "operator.",
             .remedy = "`--fix` removes it."},
    .dialects = convertedDialects,
    .example = "\xEF\xBB\xBF[Less]\n"
               "opInfo.opKernelLib=AICPUKernel\n",
    .run = checkByteOrderMark,
};

} // namespace opwright::ini

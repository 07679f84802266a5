#include "ini/context.h"

namespace opwright::ini {
namespace {

void checkSwallowedLine(Context& context)
{
    std::string_view keyIndent;
    for (const Line& line : context.file.lines) {
        if (line.kind == Line::Kind::Setting) {
            keyIndent = line.indent();
        } else if (line.kind == Line::Kind::Continuation && standsAlone(line.content)) {
            context.report(line.content,
                           Message::tr("this indented line becomes part of the value above it"),
                           context.edit(Message::tr("Remove the indent"), line.indent(),
                                        std::string(keyIndent), true));
        }
    }
}

} // namespace

extern const Check swallowedLineCheck = {
    .rule = {.name = "swallowed-line",
             .severity = Severity::Warning,
             .summary = "An indented key or header becomes part of the value above it.",
             .reason = "For configparser, an indented line continues the previous value. The key "
                       "is lost and the value is corrupted, with no message.",
             .remedy = "`--fix` gives the line the indent of the key above."},
    .dialects = {Dialect::Aicpu},
    .example = "[Less]\n"
               "opInfo.opKernelLib=AICPUKernel\n"
               "  opInfo.engine=DNN_VM_AICPU\n",
    .run = checkSwallowedLine,
};

} // namespace opwright::ini

#include "ini/context.h"

namespace opwright::ini {
namespace {

void checkMissingHeader(Context& context)
{
    for (const Line& line : context.file.lines) {
        if (line.kind == Line::Kind::Orphan)
            context.report(line.content, Message::tr("this setting has no '[Name]' above it"));
    }
}

} // namespace

extern const Check missingHeaderCheck = {
    .rule = {.name = "missing-header",
             .severity = Severity::Error,
             .summary = "A setting comes before the first header.",
             .reason = "It belongs to no operator.",
             .remedy = "Put `[Name]` above it."},
    .dialects = everyDialect,
    .example = "opInfo.opKernelLib=AICPUKernel\n"
               "[Less]\n",
    .run = checkMissingHeader,
};

} // namespace opwright::ini

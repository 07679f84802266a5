#include "ini/spelling.h"

namespace opwright::ini {
namespace {

void checkUnknownFormat(Context& context)
{
    reportUnknownTypes(
        context, ValueKind::Formats, context.vocabulary.formats,
        [](const std::string& word) { return Message::tr("unknown format '{}'", word); });
}

} // namespace

extern const Check unknownFormatCheck = {
    .rule = {.name = "unknown-format",
             .severity = Severity::Warning,
             .summary = "A format does not exist.",
             .reason =
                 "The operator is never chosen for the format that was meant, and the AI Core "
                 "script fails the build.",
             .remedy =
                 "Correct it, or add it to the project's `formats`. `--fix` mends the wrong case; "
                 "a guess is offered."},
    .dialects = convertedDialects,
    .example = "[Less]\n"
               "opInfo.opKernelLib=AICPUKernel\n"
               "input0.format=NHCW\n",
    .run = checkUnknownFormat,
};

} // namespace opwright::ini

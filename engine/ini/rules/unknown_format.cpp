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
             .severity = Severity::Error,
             .summary = "A format does not exist.",
             .reason = "In the `format` of an AI Core port it is an error, since the vendor's "
                       "script fails the build. Elsewhere it is a warning: the operator is never "
                       "chosen for the format that was meant.",
             .remedy = "Correct it, or add it to the project's `formats`. `--fix` corrects letter "
                       "case. A guessed spelling is only suggested.",
             .mayWarn = true},
    .dialects = convertedDialects,
    .example = "[Less]\n"
               "opInfo.opKernelLib=AICPUKernel\n"
               "input0.format=NHCW\n",
    .run = checkUnknownFormat,
};

} // namespace opwright::ini

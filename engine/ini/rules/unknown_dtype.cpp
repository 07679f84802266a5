#include "ini/spelling.h"

namespace opwright::ini {
namespace {

void checkUnknownDtype(Context& context)
{
    reportUnknownTypes(
        context, ValueKind::Dtypes, context.vocabulary.dtypes,
        [](const std::string& word) { return Message::tr("unknown dtype '{}'", word); });
}

} // namespace

extern const Check unknownDtypeCheck = {
    .rule = {.name = "unknown-dtype",
             .severity = Severity::Error,
             .summary = "A dtype does not exist.",
             .reason = "In the `dtype` of an AI Core port it is an error, since the vendor's "
                       "script fails the build. Elsewhere it is a warning: the operator is never "
                       "chosen for the type that was meant. CANN 8.1 ships `DI_UINT16`, "
                       "`T_FLOAT16` and `DT_FLOAT64`.",
             .remedy = "Correct it, or add it to the project's `dtypes`. `--fix` corrects letter "
                       "case, and other names for the same type, such as `DT_FLOAT64` for "
                       "`DT_DOUBLE`. A guessed spelling is only suggested.",
             .mayWarn = true},
    .dialects = convertedDialects,
    .example = "[Less]\n"
               "opInfo.opKernelLib=AICPUKernel\n"
               "input0.type=DT_FLOAT,DI_UINT16\n",
    .run = checkUnknownDtype,
};

} // namespace opwright::ini

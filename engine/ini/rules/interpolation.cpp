#include "ini/context.h"

namespace opwright::ini {
namespace {

void checkInterpolation(Context& context)
{
    for (const FailedExpansion& failure : context.file.failedExpansions)
        context.report(failure.place, failure.reason);
}

} // namespace

extern const Check interpolationCheck = {
    .rule = {.name = "interpolation",
             .severity = Severity::Error,
             .summary = "A `%` in a value is neither `%%` nor a `%(key)s` that can be expanded.",
             .reason =
                 "The vendor's script expands values as Python's configparser does, and crashes on"
                 " any other `%`.",
             .remedy = "Write `%%` for a percent sign."},
    .dialects = {Dialect::Aicpu},
    .example = "[Less]\n"
               "opInfo.opKernelLib=AICPUKernel\n"
               "opInfo.computeCost=50%\n",
    .run = checkInterpolation,
};

} // namespace opwright::ini

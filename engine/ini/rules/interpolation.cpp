#include "ini/rules/rule.h"

namespace opwright::ini {
namespace {

void checkInterpolation(Context& context)
{
    for (const FailedExpansion& failure : context.file.failedExpansions)
        context.report(failure.place, failure.reason);
}

} // namespace

extern const Rule interpolationRule = {
    .name = "interpolation",
    .severity = Severity::Error,
    .dialects = {Dialect::Aicpu},
    .summary = "A `%` in a value is neither `%%` nor a `%(key)s` that can be expanded.",
    .reason = "The vendor's script expands values as Python's configparser does, and crashes on"
              " any other `%`.",
    .remedy = "Write `%%` for a percent sign.",
    .example = "[Less]\n"
               "opInfo.opKernelLib=AICPUKernel\n"
               "opInfo.computeCost=50%\n",
    .check = checkInterpolation,
};

} // namespace opwright::ini

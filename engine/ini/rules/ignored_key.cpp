#include "ini/context.h"

namespace opwright::ini {
namespace {

void checkIgnoredKey(Context& context)
{
    for (const std::string_view key : context.file.strayKeys)
        context.report(
            key,
            Message::tr("'{}' is left out of the JSON, since a key needs exactly one dot",
                        abridged(key)));
}

} // namespace

extern const Check ignoredKeyCheck = {
    .rule = {.name = "ignored-key",
             .severity = Severity::Warning,
             .summary = "An AICPU key has no dot, or more than one.",
             .reason = "It is left out of the JSON.",
             .remedy = "Write it as `group.field`. A key that only serves `%(key)s` belongs under "
                       "`[DEFAULT]`, where it is not reported."},
    .dialects = {Dialect::Aicpu},
    .example = "[Less]\n"
               "opInfo.opKernelLib=AICPUKernel\n"
               "engine=DNN_VM_AICPU\n",
    .run = checkIgnoredKey,
};

} // namespace opwright::ini

#include "ini/rules/rule.h"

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

extern const Rule ignoredKeyRule = {
    .name = "ignored-key",
    .severity = Severity::Warning,
    .dialects = {Dialect::Aicpu},
    .summary = "An AICPU key has no dot, or more than one.",
    .reason = "It is left out of the JSON.",
    .remedy = "Write it as `group.field`. A key that only serves `%(key)s` belongs under "
              "`[DEFAULT]`, where it is not reported.",
    .example = "[Less]\n"
               "opInfo.opKernelLib=AICPUKernel\n"
               "engine=DNN_VM_AICPU\n",
    .check = checkIgnoredKey,
};

} // namespace opwright::ini

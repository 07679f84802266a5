#include "ini/context.h"

namespace opwright::ini {
namespace {

void checkInvalidCustom(Context& context)
{
    for (const Operator& op : context.file.operators) {
        const Entry* custom = op.find("opInfo", "custom");
        if (custom != nullptr && !parseCustomFlag(custom->value)) {
            context.report(*custom, custom->value,
                           Message::tr("'opInfo.custom' must be True or False, not '{}'",
                                       abridged(custom->value)));
        }
    }
}

} // namespace

extern const Check invalidCustomCheck = {
    .rule = {.name = "invalid-custom",
             .severity = Severity::Error,
             .summary = "`opInfo.custom` is neither true nor false.",
             .reason =
                 "It decides which of the two JSON files the operator goes to, and the vendor's "
                 "script crashes on a value that Python's `strtobool` does not take.",
             .remedy = "Write `True` or `False`."},
    .dialects = {Dialect::Aicpu},
    .example = "[Less]\n"
               "opInfo.opKernelLib=AICPUKernel\n"
               "opInfo.custom=maybe\n",
    .run = checkInvalidCustom,
};

} // namespace opwright::ini

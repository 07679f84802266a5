#include "ini/context.h"

namespace opwright::ini {
namespace {

void checkMissingOpInfo(Context& context)
{
    for (const Operator& op : context.file.operators) {
        if (op.group("opInfo") == nullptr)
            context.report(op.name, Message::tr("'{}' has no 'opInfo' keys", abridged(op.name)));
    }
}

} // namespace

extern const Check missingOpInfoCheck = {
    .rule = {.name = "missing-op-info",
             .severity = Severity::Warning,
             .summary = "An AICPU operator has no `opInfo` key.",
             .reason =
                 "Without a kernel library it cannot run. The vendor's script notices, but its "
                 "warning is switched off.",
             .remedy = "Add `opInfo.opKernelLib` and the keys that it needs."},
    .dialects = {Dialect::Aicpu},
    .example = "[Less]\n"
               "input0.name=x\n",
    .run = checkMissingOpInfo,
};

} // namespace opwright::ini

#include "ini/rules/rule.h"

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

extern const Rule missingOpInfoRule = {
    .name = "missing-op-info",
    .severity = Severity::Warning,
    .dialects = {Dialect::Aicpu},
    .summary = "An AICPU operator has no `opInfo` key.",
    .reason = "Without a kernel library it cannot run. The vendor's script notices, but its "
              "warning is switched off.",
    .remedy = "Add `opInfo.opKernelLib` and its companions.",
    .example = "[Less]\n"
               "input0.name=x\n",
    .check = checkMissingOpInfo,
};

} // namespace opwright::ini

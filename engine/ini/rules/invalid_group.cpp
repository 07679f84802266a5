#include "ini/spelling.h"

namespace opwright::ini {
namespace {

void checkInvalidGroup(Context& context)
{
    for (const Setting& setting : context.settings()) {
        if (!setting.group.port && setting.group.name != "opInfo") {
            reportKey(context, setting,
                      Message::tr("'{}' is neither 'opInfo' nor a numbered input or output",
                                  abridged(setting.group.name)));
        }
    }
}

} // namespace

extern const Check invalidGroupCheck = {
    .rule = {.name = "invalid-group",
             .severity = Severity::Error,
             .summary =
                 "An AICPU key begins with something other than `opInfo` or a numbered port.",
             .reason =
                 "The vendor's script takes only `opInfo`, `inputN`, `outputN`, `dynamic_inputN` "
                 "and `dynamic_outputN`. It reports any other, yet writes its JSON and exits with "
                 "0.",
             .remedy = "Rename the key. `--fix` corrects letter case."},
    .dialects = {Dialect::Aicpu},
    .example = "[Less]\n"
               "opInfo.opKernelLib=AICPUKernel\n"
               "inptu0.name=x\n",
    .run = checkInvalidGroup,
};

} // namespace opwright::ini

#include "ini/context.h"

#include <algorithm>

namespace opwright::ini {
namespace {

void checkNoPorts(Context& context)
{
    for (const Operator& op : context.file.operators) {
        if (std::ranges::none_of(op.groups,
                                 [](const Group& group) { return group.port.has_value(); }))
            context.report(op.name,
                           Message::tr("'{}' describes no input and no output", abridged(op.name)));
    }
}

} // namespace

extern const Check noPortsCheck = {
    .rule = {.name = "no-ports",
             .severity = Severity::Note,
             .summary = "An operator describes no input and no output.",
             .reason = "Nothing then restricts the dtypes it is chosen for. That may be intended; "
                       "the vendor's AICPU script has this check too, but never reports it.",
             .remedy = "Describe the ports, if the operator has any."},
    .dialects = convertedDialects,
    .example = "[Less]\n"
               "opInfo.opKernelLib=AICPUKernel\n",
    .run = checkNoPorts,
};

} // namespace opwright::ini

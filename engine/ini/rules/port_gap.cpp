#include "ini/context.h"

namespace opwright::ini {
namespace {

void checkPortGap(Context& context)
{
    for (const Operator& op : context.file.operators) {
        // Dynamic ports count with the others: numbered apart, they leave no gap that way either.
        std::int64_t nextInput = 0;
        std::int64_t nextOutput = 0;
        for (const Group* group : op.ports()) {
            const Port& port = *group->port;
            std::int64_t& next = port.output ? nextOutput : nextInput;
            if (port.number > next) {
                context.report(group->name,
                               Message::tr("'{}' follows a gap: there is no {}{}",
                                           abridged(group->name), port.output ? "output" : "input",
                                           next));
            }
            next = port.number + 1;
        }
    }
}

} // namespace

extern const Check portGapCheck = {
    .rule = {.name = "port-gap",
             .severity = Severity::Warning,
             .summary = "Inputs or outputs are not numbered 0, 1, 2 and so on.",
             .reason =
                 "Ports are matched to tensors by number, so one after a gap describes the wrong "
                 "tensor or none. Dynamic ports may be numbered with the others or apart.",
             .remedy = "Renumber the ports, or add the missing one."},
    .dialects = convertedDialects,
    .example = "[Less]\n"
               "opInfo.opKernelLib=AICPUKernel\n"
               "output0.name=y\n"
               "output2.name=index\n",
    .run = checkPortGap,
};

} // namespace opwright::ini

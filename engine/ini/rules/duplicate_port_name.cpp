#include "ini/context.h"

#include <map>

namespace opwright::ini {
namespace {

void checkDuplicatePortName(Context& context)
{
    for (const Operator& op : context.file.operators) {
        std::map<std::pair<bool, std::string_view>, const Group*> named;
        for (const Group* group : op.ports()) {
            const Entry* name = group->find("name");
            if (name == nullptr || name->meant.empty())
                continue;
            const auto [first, isNew] =
                named.emplace(std::pair(group->port->output, name->meant), group);
            if (!isNew)
                context.report(*name, name->meant,
                               Message::tr("'{}' is already the name of {}", abridged(name->meant),
                                           abridged(first->second->name)));
        }
    }
}

} // namespace

extern const Check duplicatePortNameCheck = {
    .rule = {.name = "duplicate-port-name",
             .severity = Severity::Warning,
             .summary = "Two inputs, or two outputs, have the same name.",
             .reason =
                 "A port is also looked up by name, which finds only one of them. An output may "
                 "share its name with an input: that marks an update in place.",
             .remedy = "Give each its name from the operator's prototype."},
    .dialects = convertedDialects,
    .example = "[Less]\n"
               "opInfo.opKernelLib=AICPUKernel\n"
               "output0.name=y\n"
               "output1.name=y\n",
    .run = checkDuplicatePortName,
};

} // namespace opwright::ini

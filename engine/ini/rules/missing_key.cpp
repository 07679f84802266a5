#include "ini/context.h"
#include "ini/vendor_script.h"

namespace opwright::ini {
namespace {

void requireFields(Context& context, const Operator& op, const Group& group, std::string_view place,
                   std::initializer_list<std::string_view> fields)
{
    for (const std::string_view field : fields) {
        if (group.find(field) == nullptr)
            context.report(
                place,
                Message::tr("'{}' lacks '{}.{}'", abridged(op.name), abridged(group.name), field));
    }
}

void requireOpInfo(Context& context, const Operator& op)
{
    const Group* info = op.group("opInfo");
    if (info == nullptr)
        return;
    requireFields(context, op, *info, op.name, {"opKernelLib"});
    if (const Entry* library = info->find("opKernelLib");
        library != nullptr && library->value == customKernelLibrary)
        requireFields(context, op, *info, op.name, {"kernelSo", "functionName"});
}

void requireAiCoreKeys(Context& context, const Operator& op)
{
    for (const Group& group : op.groups) {
        for (const std::string_view field : {"name", "paramType", "list", "flag"}) {
            if (group.find(field) == nullptr && scriptDemand(group.name, field).key)
                requireFields(context, op, group, group.name, {field});
        }
        if (const Entry* name = group.find("name");
            name != nullptr && name->value.empty() && scriptDemand(name->key).key)
            context.report(name->key, Message::tr("the port's name is empty"));
    }
}

void checkMissingKey(Context& context)
{
    for (const Operator& op : context.file.operators) {
        if (context.file.dialect == Dialect::Aicpu)
            requireOpInfo(context, op);
        else
            requireAiCoreKeys(context, op);
    }
}

} // namespace

extern const Check missingKeyCheck = {
    .rule = {.name = "missing-key",
             .severity = Severity::Error,
             .summary = "A required key is missing.",
             .reason = "The AICPU script requires `opInfo.opKernelLib`, with `kernelSo` and "
                       "`functionName` for `CUSTAICPUKernel`. The AI Core script requires a `name` "
                       "and `paramType` on each port, `list` in the group `attr`, and `flag` in a "
                       "flag's group such as `dynamicFormat`.",
             .remedy = "Add the key."},
    .dialects = convertedDialects,
    .example = "[Less]\n"
               "opInfo.opKernelLib=CUSTAICPUKernel\n"
               "opInfo.functionName=RunCpuKernel\n",
    .run = checkMissingKey,
};

} // namespace opwright::ini

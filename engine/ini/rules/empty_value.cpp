#include "ini/context.h"

namespace opwright::ini {
namespace {

/// Whether the kernel cannot be found without the value.
bool namesTheKernel(const Setting& setting)
{
    const std::string_view key = setting.entry.key;
    if (key != "opInfo.kernelSo" && key != "opInfo.functionName")
        return key == "opFile.value" || key == "opInterface.value";
    const Entry* library = setting.group.find("opKernelLib");
    return library != nullptr && library->meant == customKernelLibrary;
}

void checkEmptyValue(Context& context)
{
    for (const Setting& setting : context.settings()) {
        if (setting.entry.meant.empty() && namesTheKernel(setting))
            context.report(setting.entry.key, Message::tr("'{}' is empty", setting.entry.key));
    }
}

} // namespace

extern const Check emptyValueCheck = {
    .rule = {.name = "empty-value",
             .severity = Severity::Warning,
             .summary = "A key that names the kernel's library, file or function has no value.",
             .reason = "The vendor's scripts pass the empty name on, and no kernel has that name.",
             .remedy = "Give the name."},
    .dialects = convertedDialects,
    .example = "[Add]\n"
               "opFile.value=\n",
    .run = checkEmptyValue,
};

} // namespace opwright::ini

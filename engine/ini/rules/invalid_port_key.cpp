#include "ini/spelling.h"

namespace opwright::ini {
namespace {

void checkInvalidPortKey(Context& context)
{
    for (const Setting& setting : context.settings()) {
        if (!setting.group.port)
            continue;
        const std::string_view field = setting.entry.field();
        if (field != "name" && field != "type" && field != "format") {
            reportKey(context, setting,
                      Message::tr("an AICPU port takes name, type and format, not '{}'",
                                  abridged(field)));
        }
    }
}

} // namespace

extern const Check invalidPortKeyCheck = {
    .rule = {.name = "invalid-port-key",
             .severity = Severity::Error,
             .summary = "An AICPU port has a key other than `name`, `type` or `format`.",
             .reason =
                 "The vendor's script reports it, yet writes its JSON and exits with 0. `dtype` "
                 "and `paramType` belong to AI Core files.",
             .remedy = "Rename or remove the key. `--fix` corrects letter case."},
    .dialects = {Dialect::Aicpu},
    .example = "[Less]\n"
               "opInfo.opKernelLib=AICPUKernel\n"
               "input0.dtype=DT_FLOAT\n",
    .run = checkInvalidPortKey,
};

} // namespace opwright::ini

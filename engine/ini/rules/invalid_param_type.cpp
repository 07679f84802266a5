#include "ini/spelling.h"

namespace opwright::ini {
namespace {

void checkInvalidParamType(Context& context)
{
    for (const Setting& setting : context.settings()) {
        const Entry& entry = setting.entry;
        if (setting.holds(ValueKind::Special) && entry.field() == "paramType"
            && !setting.key->allows(entry.meant)) {
            reportWord(context, entry, entry.meant,
                       Message::tr("'{}' is not a valid paramType", abridged(entry.meant)),
                       setting.key->values);
        }
    }
}

} // namespace

extern const Check invalidParamTypeCheck = {
    .rule = {.name = "invalid-param-type",
             .severity = Severity::Error,
             .summary = "A `paramType` is not one of the allowed values.",
             .reason =
                 "A port is `required`, `optional` or `dynamic`, and an attribute one of the first"
                 " two. The vendor's script fails the build otherwise.",
             .remedy = "Use one of them. `--fix` corrects letter case."},
    .dialects = {Dialect::AiCore},
    .example = "[Add]\n"
               "input0.name=x\n"
               "input0.paramType=requried\n",
    .run = checkInvalidParamType,
};

} // namespace opwright::ini

#include "ini/context.h"

namespace opwright::ini {
namespace {

void checkPortListLength(Context& context)
{
    for (const Setting& setting : context.settings()) {
        if (!setting.group.port || setting.entry.field() != "format")
            continue;
        const std::size_t dtypes = setting.group.items("dtype").size();
        const std::size_t formats = setting.group.items("format").size();
        if (dtypes > 0 && formats > 0 && dtypes != formats) {
            context.report(
                setting.entry, setting.entry.meant,
                Message::tr("the lists of '{}' differ in length: dtype has {}, format has {}",
                            abridged(setting.group.name), dtypes, formats));
        }
    }
}

} // namespace

extern const Check portListLengthCheck = {
    .rule = {.name = "port-list-length",
             .severity = Severity::Error,
             .summary = "A port has more dtypes than formats, or fewer.",
             .reason =
                 "The two lists pair up by position, and the vendor's script fails the build.",
             .remedy =
                 "Give each dtype its format. The window's Ports view shows where a list ends."},
    .dialects = {Dialect::AiCore},
    .example = "[Add]\n"
               "input0.name=x\n"
               "input0.paramType=required\n"
               "input0.dtype=float16,float\n"
               "input0.format=ND\n",
    .run = checkPortListLength,
};

} // namespace opwright::ini

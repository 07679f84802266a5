#include "ini/spelling.h"

namespace opwright::ini {
namespace {

void checkUnknownKey(Context& context)
{
    const Dialect dialect = context.file.dialect;
    for (const Setting& setting : context.settings()) {
        // In an AICPU file an unknown key of any other group is an error, and reported as such.
        if (setting.key != nullptr || (dialect == Dialect::Aicpu && setting.group.name != "opInfo"))
            continue;
        const std::string_view key = setting.entry.key;
        if (dialect != Dialect::SimplifiedKey)
            reportKey(context, setting, Message::tr("unknown key '{}'", abridged(key)));
        else if (!namesSocFamily(key))
            reportKey(
                context, setting,
                Message::tr("'{}' is neither 'default' nor a SoC family, so the build ignores it",
                            abridged(key)));
    }
}

} // namespace

extern const Check unknownKeyCheck = {
    .rule = {.name = "unknown-key",
             .severity = Severity::Warning,
             .summary = "A key is not known.",
             .reason =
                 "The vendor's scripts pass any key on, and the runtime ignores what it does not "
                 "know. CANN 8.1 ships `opInfo.fomatAgnostic` and `opInfo.kernelso`.",
             .remedy = "Correct it, or add it to the project's `keys`. `--fix` corrects letter "
                       "case. A guessed spelling is only suggested."},
    .dialects = everyDialect,
    .example = "[Less]\n"
               "opInfo.opKernelLib=AICPUKernel\n"
               "opInfo.fomatAgnostic=False\n",
    .run = checkUnknownKey,
};

} // namespace opwright::ini

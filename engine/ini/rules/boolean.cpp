#include "ini/context.h"

namespace opwright::ini {
namespace {

void checkBoolean(Context& context)
{
    for (const Setting& setting : context.settings()) {
        const std::string_view word = setting.entry.meant;
        if (!setting.holds(ValueKind::Boolean) || setting.key->allows(word))
            continue;
        const std::vector<std::string>& spellings = setting.key->values;
        std::optional<Fix> fix;
        if (const std::optional<bool> truth = parseCustomFlag(word))
            fix = context.replace(word, spellings[*truth ? 0 : 1], true);
        else if (const std::optional<std::string> guess = closestWord(word, spellings))
            fix = context.replace(word, *guess, false);
        context.report(setting.entry, word,
                       Message::tr("'{}' takes {} or {}, not '{}'", abridged(setting.entry.key),
                                   spellings[0], spellings[1], abridged(word)),
                       std::move(fix));
    }
}

} // namespace

extern const Check booleanCheck = {
    .rule = {.name = "boolean",
             .severity = Severity::Warning,
             .summary = "A boolean is not spelt as its dialect wants.",
             .reason =
                 "AICPU files have `True` and `False`, AI Core files `true` and `false`. Some of "
                 "the vendor's scripts refuse any other spelling, and the rest pass it on.",
             .remedy = "`--fix` respells what is plainly true or false."},
    .dialects = convertedDialects,
    .example = "[Less]\n"
               "opInfo.opKernelLib=AICPUKernel\n"
               "opInfo.flagAsync=false\n",
    .run = checkBoolean,
};

} // namespace opwright::ini

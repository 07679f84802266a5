#include "ini/spelling.h"

namespace opwright::ini {
namespace {

void requireChoice(Context& context, const Setting& setting, std::string_view word)
{
    if (!setting.key->allows(word)) {
        reportWord(
            context, setting.entry, word,
            Message::tr("unknown value '{}' for '{}'", abridged(word), abridged(setting.entry.key)),
            setting.key->values);
    }
}

void checkUnknownValue(Context& context)
{
    for (const Setting& setting : context.settings()) {
        if (setting.holds(ValueKind::Choice)) {
            requireChoice(context, setting, setting.entry.meant);
        } else if (setting.holds(ValueKind::Choices)) {
            for (const std::string_view item : listItems(setting.entry.meant))
                requireChoice(context, setting, item);
        }
    }
}

} // namespace

extern const Check unknownValueCheck = {
    .rule = {.name = "unknown-value",
             .severity = Severity::Warning,
             .summary = "A value is not among those that its key takes.",
             .reason = "The vendor's scripts pass it on unchecked.",
             .remedy =
                 "Correct it, or add it to the project's `values`. `--fix` corrects letter case."},
    .dialects = convertedDialects,
    .example = "[Less]\n"
               "opInfo.opKernelLib=AICPUKernal\n",
    .run = checkUnknownValue,
};

} // namespace opwright::ini

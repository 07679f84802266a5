#include "ini/context.h"

namespace opwright::ini {
namespace {

void requireInteger(Context& context, const Entry& entry, const std::vector<std::string>& bounds)
{
    const std::optional<std::int64_t> number = parseInteger(entry.meant);
    if (!number) {
        context.report(entry, entry.meant,
                       Message::tr("'{}' takes a whole number, not '{}'", abridged(entry.key),
                                   abridged(entry.meant)));
    } else if (!bounds.empty()
               && (number < parseInteger(bounds[0]) || number > parseInteger(bounds[1]))) {
        context.report(entry, entry.meant,
                       Message::tr("'{}' takes a number from {} to {}", abridged(entry.key),
                                   bounds[0], bounds[1]));
    }
}

void checkNumber(Context& context)
{
    for (const Setting& setting : context.settings()) {
        const Entry& entry = setting.entry;
        if (setting.holds(ValueKind::Integer)) {
            requireInteger(context, entry, setting.key->values);
        } else if (context.file.dialect == Dialect::SimplifiedKey
                   && (entry.key == "default" || namesSocFamily(entry.key)) && entry.meant != "None"
                   && !parseInteger(entry.meant)) {
            context.report(
                entry, entry.meant,
                Message::tr("a mode is a whole number or None, not '{}'", abridged(entry.meant)),
                lowered(entry.meant) == "none" ? context.replace(entry.meant, "None", true)
                                               : std::nullopt);
        }
    }
}

} // namespace

extern const Check numberCheck = {
    .rule = {.name = "number",
             .severity = Severity::Warning,
             .summary = "A value should be a whole number and is not, or lies outside its range.",
             .reason =
                 "The vendor's scripts pass it on unchecked. A simplified-key mode is a whole "
                 "number or `None`.",
             .remedy = "Write decimal digits, with no unit."},
    .dialects = everyDialect,
    .example = "[Less]\n"
               "opInfo.opKernelLib=AICPUKernel\n"
               "opInfo.workspaceSize=100KB\n",
    .run = checkNumber,
};

} // namespace opwright::ini

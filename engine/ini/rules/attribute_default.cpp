#include "ini/context.h"

#include <charconv>

namespace opwright::ini {
namespace {

bool fitsType(std::string_view value, std::string_view type)
{
    if (type == "int")
        return parseInteger(value).has_value();
    if (type == "bool")
        return lowered(value) == "true" || lowered(value) == "false";
    if (type != "float")
        return true;
    double number = 0;
    const char* end = value.data() + value.size();
    return !value.empty() && std::from_chars(value.data(), end, number).ptr == end;
}

void checkAttributeDefault(Context& context)
{
    for (const Setting& setting : context.settings()) {
        const Entry& entry = setting.entry;
        if (setting.key == nullptr || entry.field() != "defaultValue")
            continue;
        if (const Entry* type = setting.group.find("type");
            type != nullptr && !fitsType(entry.meant, type->meant))
            context.report(entry, entry.meant,
                           Message::tr("the default '{}' is not of the type {}",
                                       abridged(entry.meant), type->meant));
    }
}

} // namespace

extern const Check attributeDefaultCheck = {
    .rule = {.name = "attribute-default",
             .severity = Severity::Warning,
             .summary = "The default of an `int`, `float` or `bool` attribute is not of that type.",
             .reason = "The default is parsed only when a graph leaves the attribute out, long "
                       "after the build.",
             .remedy = "Correct the default or the type."},
    .dialects = {Dialect::AiCore},
    .example = "[Add]\n"
               "attr.list=axis\n"
               "attr_axis.type=int\n"
               "attr_axis.value=all\n"
               "attr_axis.defaultValue=last\n",
    .run = checkAttributeDefault,
};

} // namespace opwright::ini

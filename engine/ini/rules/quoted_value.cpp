#include "ini/context.h"

#include <algorithm>

namespace opwright::ini {
namespace {

bool isQuoted(std::string_view value)
{
    return value.size() >= 2 && (value.front() == '"' || value.front() == '\'')
        && value.find(value.front(), 1) == value.size() - 1;
}

void checkQuotedValue(Context& context)
{
    for (const Setting& setting : context.settings()) {
        // Other kinds of value are held to their words, and an attribute's may be any text.
        const std::string_view value = setting.entry.meant;
        if (!setting.holds(ValueKind::Text) || !isQuoted(value)
            || setting.group.name.starts_with(attributePrefix))
            continue;
        // Without its quotes, other text could lose its spaces or turn into a comment.
        const std::string_view inner = value.substr(1, value.size() - 2);
        const bool plain = !inner.empty() && std::ranges::all_of(inner, [](char c) {
            return isNameCharacter(c) || c == '.' || c == '/' || c == '-' || c == ',';
        });
        context.report(
            setting.entry, value, Message::tr("the quotes become part of the value"),
            context.edit(Message::tr("Remove the quotes"), value, std::string(inner), plain));
    }
}

} // namespace

extern const Check quotedValueCheck = {
    .rule = {.name = "quoted-value",
             .severity = Severity::Warning,
             .summary = "The name of a port, file or function is in quotes.",
             .reason = "Neither of the vendor's readers removes quotes, so they are copied into "
                       "the JSON as part of the name.",
             .remedy = "`--fix` removes them from a plain name."},
    .dialects = convertedDialects,
    .example = "[Add]\n"
               "opFile.value=\"add\"\n",
    .run = checkQuotedValue,
};

} // namespace opwright::ini

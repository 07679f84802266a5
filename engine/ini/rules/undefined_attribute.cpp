#include "ini/context.h"

namespace opwright::ini {
namespace {

void checkUndefinedAttribute(Context& context)
{
    for (const Operator& op : context.file.operators) {
        const Entry* list = op.find("attr", "list");
        if (list == nullptr)
            continue;
        for (const std::string_view name : listItems(list->meant)) {
            if (name.empty())
                context.reportEmptyItem(*list, name);
            else if (op.attribute(name) == nullptr)
                context.report(
                    *list, name,
                    Message::tr("the attribute '{}' is listed but not defined", abridged(name)));
        }
    }
}

} // namespace

extern const Check undefinedAttributeCheck = {
    .rule = {.name = "undefined-attribute",
             .severity = Severity::Error,
             .summary = "`attr.list` names an attribute that has no `attr_NAME` keys.",
             .reason = "The vendor's script fails the build.",
             .remedy = "Define the attribute, or take it off the list."},
    .dialects = {Dialect::AiCore},
    .example = "[Add]\n"
               "attr.list=axis\n",
    .run = checkUndefinedAttribute,
};

} // namespace opwright::ini

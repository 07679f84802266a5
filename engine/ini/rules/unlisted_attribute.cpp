#include "ini/context.h"

#include <unordered_set>

namespace opwright::ini {
namespace {

void checkUnlistedAttribute(Context& context)
{
    for (const Operator& op : context.file.operators) {
        std::unordered_set<std::string_view> listed;
        const Entry* list = op.find("attr", "list");
        for (const std::string_view name : listItems(list != nullptr ? list->meant : "")) {
            if (!listed.insert(name).second && !name.empty())
                context.report(name,
                               Message::tr("the attribute '{}' is listed twice", abridged(name)));
        }
        for (const Group& group : op.groups) {
            if (!group.name.starts_with(attributePrefix))
                continue;
            if (const std::string_view name = group.name.substr(attributePrefix.size());
                !listed.contains(name))
                context.report(group.name,
                               Message::tr("the attribute '{}' is defined but not in 'attr.list'",
                                           abridged(name)));
        }
    }
}

} // namespace

extern const Check unlistedAttributeCheck = {
    .rule = {.name = "unlisted-attribute",
             .severity = Severity::Warning,
             .summary = "An attribute is defined but missing from `attr.list`, or is listed twice.",
             .reason = "The list decides which attributes the kernel is given, and in what order.",
             .remedy = "List each attribute once, in the order of the operator's prototype."},
    .dialects = {Dialect::AiCore},
    .example = "[Add]\n"
               "attr_axis.type=int\n"
               "attr_axis.value=all\n",
    .run = checkUnlistedAttribute,
};

} // namespace opwright::ini

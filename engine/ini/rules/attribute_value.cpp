#include "ini/rules/rule.h"

namespace opwright::ini {
namespace {

void checkAttributeValue(Context& context)
{
    for (const Operator& op : context.file.operators) {
        if (const Entry* list = op.find("attr", "list"); list != nullptr && list->meant.empty())
            context.report(list->key,
                           Message::tr("the vendor's script refuses an empty 'attr.list'"));
        for (const Group* attribute : op.listedAttributes()) {
            if (attribute->find("value") == nullptr)
                context.report(attribute->name,
                               Message::tr("'{}' has no 'value'; write 'all' to allow any",
                                           abridged(attribute->name)));
        }
    }
}

} // namespace

extern const Rule attributeValueRule = {
    .name = "attribute-value",
    .severity = Severity::Warning,
    .dialects = {Dialect::AiCore},
    .summary = "A listed attribute has no `value`, or `attr.list` is empty.",
    .reason = "`value` says which values the kernel supports. The vendor's script fails the "
              "build in both cases.",
    .remedy = "Add `attr_NAME.value=all`, or remove the empty list.",
    .example = "[Add]\n"
               "attr.list=axis\n"
               "attr_axis.type=int\n",
    .check = checkAttributeValue,
};

} // namespace opwright::ini

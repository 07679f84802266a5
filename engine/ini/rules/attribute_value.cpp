#include "ini/context.h"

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

extern const Check attributeValueCheck = {
    .rule = {.name = "attribute-value",
             .severity = Severity::Error,
             .summary = "A listed attribute has no `value`, or `attr.list` is empty.",
             .reason = "`value` says which values the kernel supports. The vendor's script fails "
                       "the build in both cases.",
             .remedy = "Add `attr_NAME.value=all`, or remove the empty list."},
    .dialects = {Dialect::AiCore},
    .example = "[Add]\n"
               "attr.list=axis\n"
               "attr_axis.type=int\n",
    .run = checkAttributeValue,
};

} // namespace opwright::ini

#include "ini/spelling.h"

namespace opwright::ini {
namespace {

void checkAttributeType(Context& context)
{
    const KeyInfo& types = *context.vocabulary.find(attributePrefix, "type");
    for (const Operator& op : context.file.operators) {
        for (const Group* attribute : op.listedAttributes()) {
            const Entry* type = attribute->find("type");
            if (type == nullptr) {
                context.report(attribute->name,
                               Message::tr("'{}' has no type", abridged(attribute->name)));
            } else if (!types.allows(type->meant)) {
                reportWord(context, *type, type->meant,
                           Message::tr("'{}' is not an attribute type", abridged(type->meant)),
                           types.values);
            }
        }
    }
}

} // namespace

extern const Check attributeTypeCheck = {
    .rule =
        {.name = "attribute-type",
         .severity = Severity::Error,
         .summary = "A listed attribute has no `type`, or an unknown one.",
         .reason = "The vendor's script fails the build.",
         .remedy =
             "Give one of the types that `attr_NAME.type` takes. `--fix` corrects letter case."},
    .dialects = {Dialect::AiCore},
    .example = "[Add]\n"
               "attr.list=axes\n"
               "attr_axes.type=listint\n"
               "attr_axes.value=all\n",
    .run = checkAttributeType,
};

} // namespace opwright::ini

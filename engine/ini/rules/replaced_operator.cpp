#include "ini/context.h"

#include <unordered_set>

namespace opwright::ini {
namespace {

void checkReplacedOperator(Context& context)
{
    const Definitions* earlier = context.options.earlier;
    // Within one AICPU file it is an error, and reported as such.
    if (context.file.dialect == Dialect::Aicpu && (earlier == nullptr || earlier->empty()))
        return;
    std::unordered_set<std::string_view> names;
    for (const Operator& op : context.file.operators) {
        const auto [first, isNew] = names.insert(op.name);
        if (!isNew && context.file.dialect != Dialect::Aicpu) {
            context.report(op.name,
                           Message::tr("'{}' replaces its definition on line {}", abridged(op.name),
                                       context.file.lineOf(*first)));
        } else if (isNew && earlier != nullptr && earlier->contains(op.name)) {
            const auto& [name, file] = *earlier->find(op.name);
            context.report(op.name,
                           Message::tr("'{}' replaces its definition in {}:{}", abridged(op.name),
                                       file->source->path(), file->lineOf(name)));
        }
    }
}

} // namespace

extern const Check replacedOperatorCheck = {
    .rule = {.name = "replaced-operator",
             .severity = Severity::Warning,
             .summary = "An operator is defined again, in the same file or in a later file of one "
                        "conversion.",
             .reason = "The later definition wins, and the vendor's scripts drop the earlier one "
                       "silently.",
             .remedy = "Rename or remove one of the two."},
    .dialects = everyDialect,
    .example = "[Add]\n"
               "input0.name=x\n"
               "input0.paramType=required\n"
               "[Add]\n"
               "opFile.value=add_v2\n",
    .run = checkReplacedOperator,
};

} // namespace opwright::ini

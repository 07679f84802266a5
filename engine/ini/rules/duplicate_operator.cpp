#include "ini/context.h"

#include <unordered_set>

namespace opwright::ini {
namespace {

void checkDuplicateOperator(Context& context)
{
    std::unordered_set<std::string_view> names(context.file.operators.size());
    for (const Operator& op : context.file.operators) {
        if (const auto [first, isNew] = names.insert(op.name); !isNew) {
            context.report(op.name,
                           Message::tr("'{}' is already defined on line {}", abridged(op.name),
                                       context.file.lineOf(*first)));
        }
    }
}

} // namespace

extern const Check duplicateOperatorCheck = {
    .rule = {.name = "duplicate-operator",
             .severity = Severity::Error,
             .summary = "One AICPU file defines an operator twice.",
             .reason = "The vendor's script crashes on it.",
             .remedy = "Rename or remove one of the two."},
    .dialects = {Dialect::Aicpu},
    .example = "[Less]\n"
               "opInfo.opKernelLib=AICPUKernel\n"
               "[Less]\n"
               "opInfo.opKernelLib=TFKernel\n",
    .run = checkDuplicateOperator,
};

} // namespace opwright::ini

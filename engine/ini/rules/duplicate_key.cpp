#include "ini/context.h"

namespace opwright::ini {
namespace {

void checkDuplicateKey(Context& context)
{
    for (const RepeatedKey& key : context.file.repeatedKeys) {
        context.report(key.again,
                       Message::tr("'{}' is already set on line {}", abridged(key.again),
                                   context.file.lineOf(key.first)));
    }
}

} // namespace

extern const Check duplicateKeyCheck = {
    .rule = {.name = "duplicate-key",
             .severity = Severity::Error,
             .summary = "An operator has the same key twice.",
             .reason =
                 "Both of the vendor's scripts crash on it. Often a port was copied and kept its "
                 "number.",
             .remedy = "Renumber or remove one of the two."},
    .dialects = everyDialect,
    .example = "[Less]\n"
               "input0.name=x1\n"
               "input0.name=x2\n",
    .run = checkDuplicateKey,
};

} // namespace opwright::ini

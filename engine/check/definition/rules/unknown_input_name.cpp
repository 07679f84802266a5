#include "check/context.h"
#include "check/definition/chips.h"
#include "core/text.h"

namespace opwright::check {
namespace {

void findUnknownInputNames(Context& context)
{
    for (const OnChip& chip : context.subject.get<Chips>().all) {
        for (const tree::Port* port : chip.signature->all()) {
            for (const std::string& name : {port->follows, port->toInput}) {
                if (!name.empty() && tree::findNamed(chip.signature->inputs, name) == nullptr)
                    context.report(port->name.place,
                                   Message::tr("'{}' refers to '{}', which is not an input",
                                               port->name.text, abridged(name)));
            }
        }
    }
}

} // namespace

extern const Check unknownInputNameCheck = {
    .rule = {.name = "unknown-input-name",
             .severity = Severity::Error,
             .summary = "Follow or To names an input that the definition does not have.",
             .reason = "The port then gets no dtypes or shape from it.",
             .remedy = "Name one of the inputs."},
    .run = findUnknownInputNames,
};

} // namespace opwright::check

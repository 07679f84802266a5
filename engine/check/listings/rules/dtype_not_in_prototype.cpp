#include "check/context.h"
#include "check/listings/listings.h"
#include "tree/definition/type_names.h"

#include <algorithm>

namespace opwright::check {
namespace {

/// Whether it found one.
bool reportFirstBeyond(Context& context, const ListedPort& listed, const tree::Port& declared)
{
    const auto beyond = std::ranges::find_if(declared.dtypes.items, [&](const tree::Word& dtype) {
        return tree::isDtypeWord(dtype.text)
            && std::ranges::count(listed.allowedDtypes, dtype.text) == 0;
    });
    if (listed.allowedDtypes.empty() || beyond == declared.dtypes.items.end())
        return false;
    context.report(
        listed.name.place,
        Message::tr("the prototype does not list {} for '{}'", beyond->text, listed.name.text),
        beyond->place, Message::tr("the definition allows it here"));
    return true;
}

/// A dtype that one port lacks tends to be missing on the others too, so one finding says enough.
void compareWithPrototype(Context& context, const ListedEntry& entry,
                          const tree::Signature& signature)
{
    for (const bool output : {false, true}) {
        const std::vector<ListedPort>& listed = entry.side(output);
        const std::vector<tree::Port>& declared = signature.side(output);
        for (std::size_t index = 0; listed.size() == declared.size() && index < listed.size();
             ++index) {
            if (reportFirstBeyond(context, listed[index], declared[index]))
                return;
        }
    }
}

void findDtypesBeyondPrototype(Context& context)
{
    for (const Pairing& pairing : context.subject.get<Listings>().pairings) {
        if (pairing.listing->kind != Listing::Kind::Prototype)
            continue;
        for (const OnChip& chip : context.subject.get<Chips>().all) {
            if (chip.isFirst && chip.definition == &pairing.definition())
                compareWithPrototype(context, pairing.listing->entries.front(), *chip.signature);
        }
    }
}

} // namespace

extern const Check dtypeNotInPrototypeCheck = {
    .rule = {.name = "dtype-not-in-prototype",
             .severity = Severity::Note,
             .summary =
                 "The definition allows a dtype that the prototype does not list for that port.",
             .reason = "The prototype tells those who build graphs which dtypes the operator "
                       "takes, so one of the two is out of date.",
             .remedy =
                 "Add the dtype to the prototype's TensorType, or take it out of the definition."},
    .run = findDtypesBeyondPrototype,
};

} // namespace opwright::check

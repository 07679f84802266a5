#include "check/context.h"
#include "check/listings/listings.h"

namespace opwright::check {
namespace {

void findUnlistedChips(Context& context)
{
    const std::vector<Listing>& listings = context.subject.get<Listings>().all;
    for (const Listing& listing : listings) {
        if (listing.kind != Listing::Kind::Binaries || listing.soc.empty())
            continue;
        const tree::Definition* definition = definitionMeantBy(listing, context.subject, listings);
        if (definition == nullptr || !definition->hasAllNames
            || tree::configFor(*definition, listing.soc) != nullptr)
            continue;
        context.report(listing.opType.place,
                       Message::tr("these binaries are for {}, which the definition does not add",
                                   listing.soc),
                       definition->configs.empty() ? definition->opType.place
                                                   : definition->configs.back().soc.place,
                       Message::tr("its chips are added here"));
    }
}

} // namespace

extern const Check binaryForUnlistedChipCheck = {
    .rule = {.name = "binary-for-unlisted-chip",
             .severity = Severity::Warning,
             .summary =
                 "A binary.json lies in the folder of a chip that the definition does not add.",
             .reason = "Either AddConfig was forgotten, or the folder is misnamed or left over.",
             .remedy = "Add the chip, or rename or delete the folder."},
    .run = findUnlistedChips,
};

} // namespace opwright::check

#include "check/context.h"
#include "check/listings/listings.h"
#include "core/text.h"

namespace opwright::check {
namespace {

void findDuplicateBinaries(Context& context)
{
    for (const Listing& listing : context.subject.get<Listings>().all) {
        if (listing.kind != Listing::Kind::Binaries)
            continue;
        std::map<std::string_view, const tree::Word*> names;
        for (const ListedEntry& entry : listing.entries) {
            if (const auto [first, isNew] = names.try_emplace(entry.name.text, &entry.name); !isNew)
                context.report(
                    entry.name.place,
                    Message::tr("an earlier entry is named '{}' too", abridged(entry.name.text)),
                    first->second->place, Message::tr("that entry is here"));
        }
    }
}

} // namespace

extern const Check duplicateBinaryCheck = {
    .rule = {.name = "duplicate-binary",
             .severity = Severity::Warning,
             .summary = "Two entries of a binary.json have one bin_filename.",
             .reason = "The binary that is built last replaces the other.",
             .remedy = "Give each entry a name of its own."},
    .run = findDuplicateBinaries,
};

} // namespace opwright::check

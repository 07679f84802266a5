#include "check/context.h"
#include "check/listings/matching.h"

namespace opwright::check {
namespace {

void reportMissing(Context& context, const Matching& matching)
{
    const Listing& listing = *matching.pairing->listing;
    const tree::Signature& signature = matching.pairing->signature();
    const std::size_t index = matching.unserved.front();
    const std::string_view path = listing.opType.place.source->path();
    const std::string file = listing.soc.empty()
        ? std::string(fileNameOf(path))
        : formatted("{}/{}", listing.soc, fileNameOf(path));
    Diagnostic& finding =
        context.report(signature.all().front()->dtypes.items[index].place,
                       Message::tr("{} has no entry for combination {}: {}", file, index + 1,
                                   tree::combinationText(signature, index)),
                       listing.opType.place, Message::tr("its entries are here"));
    if (matching.unserved.size() > 1)
        finding.advice = Message::tr("In all, {} of the {} combinations have none.",
                                     matching.unserved.size(), signature.combinations);
    if (listing.kind == Listing::Kind::Ini)
        finding.severity = Severity::Warning;
}

void findMissingCombinations(Context& context)
{
    for (const Matching& matching : context.subject.get<Matchings>().all) {
        if (!matching.unserved.empty() && !matching.pairing->signature().all().empty())
            reportMissing(context, matching);
    }
}

} // namespace

extern const Check missingCombinationCheck = {
    .rule = {.name = "missing-combination",
             .severity = Severity::Error,
             .summary =
                 "The definition allows a combination that a binary.json or an ini does not have.",
             .reason = "No binary is built for it, so a call with those dtypes fails at run time. "
                       "For an ini it is a warning.",
             .remedy = "Add an entry for it, or take it out of the definition. Without a "
                       "binary.json, the build makes one binary for each combination.",
             .mayWarn = true},
    .run = findMissingCombinations,
};

} // namespace opwright::check

#include "check/context.h"
#include "check/listings/matching.h"

#include <algorithm>

namespace opwright::check {
namespace {

void reportMissing(Context& context, const Matching& matching)
{
    const Listing& listing = *matching.pairing->listing;
    const tree::Signature& signature = matching.pairing->signature();
    const auto worst = std::ranges::min_element(matching.combinations);
    if (*worst >= Fit::ButForOptional)
        return;
    const auto index = static_cast<std::size_t>(worst - matching.combinations.begin());
    const auto count = std::ranges::count(matching.combinations, *worst);
    const std::string_view path = listing.opType.place.source->path();
    const std::string file = listing.soc.empty()
        ? std::string(fileNameOf(path))
        : formatted("{}/{}", listing.soc, fileNameOf(path));
    Diagnostic& finding =
        context.report(signature.all().front()->dtypes.items[index].place,
                       Message::tr("{} has no entry for combination {}: {}", file, index + 1,
                                   tree::combinationText(signature, index)),
                       listing.opType.place, Message::tr("its entries are here"));
    if (count > 1)
        finding.advice = Message::tr("In all, {} of the {} combinations have none.", count,
                                     signature.combinations);
    if (listing.kind == Listing::Kind::Ini || *worst == Fit::ButForLabels)
        finding.severity = Severity::Warning;
}

void findMissingCombinations(Context& context)
{
    for (const Matching& matching : context.subject.get<Matchings>().all) {
        if (!matching.pairing->signature().all().empty())
            reportMissing(context, matching);
    }
}

} // namespace

extern const Check missingCombinationCheck = {
    .rule =
        {.name = "missing-combination",
         .severity = Severity::Error,
         .summary =
             "The definition allows a combination that a binary.json or an ini does not have.",
         .reason =
             "No binary is built for it, so a call with those dtypes fails at run time. It is a "
             "warning for an ini, and where a binary differs only in formats such as ND and NCHW.",
         .remedy = "Add an entry for it, or take it out of the definition. Without a "
                   "binary.json, the build makes one binary for each combination.",
         .mayWarn = true},
    .run = findMissingCombinations,
};

} // namespace opwright::check

#include "check/context.h"
#include "check/listings/listings.h"

namespace opwright::check {
namespace {

void findBrokenBinaryFiles(Context& context)
{
    for (const auto& [place, message] : context.subject.get<Listings>().broken)
        context.report(place, message);
}

} // namespace

extern const Check brokenBinaryJsonCheck = {
    .rule = {.name = "broken-binary-json",
             .severity = Severity::Error,
             .summary = "A binary.json is not valid JSON, or lacks a member that the build needs.",
             .reason = "The build of the operator's binaries fails.",
             .remedy = "Correct the file at the place shown."},
    .run = findBrokenBinaryFiles,
};

} // namespace opwright::check

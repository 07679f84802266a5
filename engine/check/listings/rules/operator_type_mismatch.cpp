#include "check/context.h"
#include "check/listings/listings.h"
#include "check/spelling.h"
#include "core/text.h"
#include "ini/dialect.h"

namespace opwright::check {
namespace {

/// The ini rule section-name reports the others.
bool isNamedLikeItsFile(const tree::Word& section)
{
    const std::string_view file = fileNameOf(section.place.source->path());
    return !file.ends_with(ini::simplifiedKeySuffix)
        || haveSameLetters(file.substr(0, file.size() - ini::simplifiedKeySuffix.size()),
                           section.text);
}

void findOtherOperatorTypes(Context& context)
{
    const std::vector<Listing>& listings = context.subject.get<Listings>().all;
    for (const Listing& listing : listings) {
        const tree::Definition* definition = definitionMeantBy(listing, context.subject, listings);
        const bool isKey = listing.kind == Listing::Kind::SimplifiedKey;
        const tree::Word& type = listing.opType;
        if (definition == nullptr || definition->opType.text == type.text
            || (isKey && !isNamedLikeItsFile(type)))
            continue;
        const std::string& declared = definition->opType.text;
        Diagnostic& finding = context.report(
            type.place,
            Message::tr("this names the operator '{}', but the definition is of '{}'",
                        abridged(type.text), declared),
            definition->opType.place, Message::tr("{} is defined here", declared));
        // A prototype names its type twice, and callers name it too.
        if (listing.kind != Listing::Kind::Prototype)
            finding.fix = renaming({&type, 1}, declared, haveSameLetters(type.text, declared));
        if (listing.kind != Listing::Kind::Binaries)
            finding.severity = Severity::Warning;
    }
}

} // namespace

extern const Check operatorTypeMismatchCheck = {
    .rule =
        {.name = "operator-type-mismatch",
         .severity = Severity::Error,
         .summary = "A binary.json, an ini or a prototype names a different operator type than the "
                    "definition.",
         .reason = "The build pairs them by that name, and so builds no binary. For the other "
                   "files it is a warning: they have no effect on this operator.",
         .remedy =
             "Use the name of the definition's class. --fix corrects letter case and underscores.",
         .mayWarn = true},
    .run = findOtherOperatorTypes,
};

} // namespace opwright::check

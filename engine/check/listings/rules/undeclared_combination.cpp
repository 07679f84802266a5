#include "check/context.h"
#include "check/listings/first_report.h"
#include "check/listings/matching.h"
#include "core/text.h"

#include <algorithm>

namespace opwright::check {
namespace {

Diagnostic* reportUndeclared(FirstReport& report, const ListedEntry& entry,
                             const tree::Signature& signature)
{
    const Difference difference = nearestDifference(entry, signature);
    const tree::Port& port = *difference.declared;
    const tree::Word& word =
        difference.inDtype ? difference.listed->dtype : difference.listed->format;
    const tree::TypeList& list = difference.inDtype ? port.dtypes : port.formats;
    const std::vector<std::string> allowed = tree::distinctWords(list);
    if (std::ranges::count(allowed, word.text) == 0)
        return report(word.place,
                      Message::tr("the definition does not allow {} for '{}'", abridged(word.text),
                                  port.name.text),
                      list.given() ? list.place : port.name.place,
                      Message::tr("it allows {}", joined(allowed, ", ")));
    return report(
        word.place,
        Message::tr("the definition allows {} for '{}' only with other types on the other ports",
                    word.text, port.name.text),
        list.items[difference.combination].place,
        Message::tr("the nearest combination is {}",
                    tree::combinationText(signature, difference.combination)));
}

void findUndeclaredCombinations(Context& context)
{
    FirstReport report(context);
    for (const Matching& matching : context.subject.get<Matchings>().all) {
        const Pairing& pairing = *matching.pairing;
        // The entries that fit worst come first, so that a note hides no warning of the same words.
        for (const Fit fit : {Fit::None, Fit::ButForLabels, Fit::ButForOptional}) {
            for (std::size_t index = 0; index < matching.entries.size(); ++index) {
                Diagnostic* finding = matching.entries[index] == fit
                    ? reportUndeclared(report, pairing.listing->entries[index], pairing.signature())
                    : nullptr;
                if (finding != nullptr && fit != Fit::None)
                    finding->severity = Severity::Note;
            }
        }
    }
}

} // namespace

extern const Check undeclaredCombinationCheck = {
    .rule = {.name = "undeclared-combination",
             .severity = Severity::Warning,
             .summary = "A binary.json or an ini has dtypes or formats that do not match any "
                        "combination in the definition.",
             .reason = "A graph never chooses that binary. Either the definition lacks a dtype "
                       "that the kernel serves, or the entry is left over. It is a note where only "
                       "optional ports differ, or formats such as ND and NCHW.",
             .remedy = "Add the combination to the definition, or delete the entry."},
    .run = findUndeclaredCombinations,
};

} // namespace opwright::check

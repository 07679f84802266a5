#include "check/context.h"
#include "check/listings/listings.h"

#include <algorithm>

namespace opwright::check {
namespace {

bool servesNdAlone(const ListedEntry& entry)
{
    const auto isExactlyNd = [](const ListedPort& port) {
        return port.absent || (port.format.text == "ND" && port.formatMatchMode.text.empty());
    };
    return !entry.hasOwnKey && std::ranges::all_of(entry.inputs, isExactlyNd)
        && std::ranges::all_of(entry.outputs, isExactlyNd);
}

/// Where the operator registers one of the vendor's inferences for element-wise work.
std::optional<tree::Place> elementWiseInference(Subject& subject)
{
    for (const Source& source : subject.sourcesOf(tree::Part::Definition)) {
        for (const std::string_view name : {"InferShape4Broadcast)", "InferShape4Elewise)"}) {
            if (const std::size_t at = source->bytes().find(name); at != std::string_view::npos)
                return tree::Place{source, {at, at + name.size() - 1}};
        }
    }
    return std::nullopt;
}

void findExactFormatMatches(Context& context)
{
    for (const Listing& listing : context.subject.get<Listings>().all) {
        if (listing.kind != Listing::Kind::Binaries || listing.entries.empty()
            || !std::ranges::all_of(listing.entries, servesNdAlone))
            continue;
        if (const std::optional<tree::Place> inference = elementWiseInference(context.subject))
            context.report(listing.opType.place,
                           Message::tr("no port has a format_match_mode, so a tensor that is "
                                       "labelled NCHW finds no binary"),
                           *inference, Message::tr("the operator works element by element"));
    }
}

} // namespace

extern const Check exactFormatMatchCheck = {
    .rule = {.name = "exact-format-match",
             .severity = Severity::Note,
             .summary = "The binaries of an element-wise operator support only the ND format.",
             .reason = "Such an operator works on any plain format, and a binary.json that the "
                       "build makes itself declares that. This binary.json has no binary for a "
                       "tensor that is labelled NCHW.",
             .remedy =
                 "Add \"format_match_mode\": \"FormatAgnostic\" to each port, unless the aclnn "
                 "function relabels its tensors."},
    .run = findExactFormatMatches,
};

} // namespace opwright::check

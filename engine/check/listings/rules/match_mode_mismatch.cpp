#include "check/context.h"
#include "check/listings/first_report.h"
#include "check/listings/listings.h"
#include "core/text.h"

namespace opwright::check {
namespace {

/// Without a mode, a format is matched exactly.
std::string_view modeOf(const tree::Word& mode)
{
    return mode.text == "FormatFixed" ? std::string_view() : mode.text;
}

void compareModes(FirstReport& report, const ListedPort& port, const ListedPort& first)
{
    for (tree::Word ListedPort::* member :
         {&ListedPort::dtypeMatchMode, &ListedPort::formatMatchMode}) {
        const tree::Word& mode = port.*member;
        const tree::Word& earlier = first.*member;
        if (modeOf(mode) != modeOf(earlier))
            report(mode.text.empty() ? port.name.place : mode.place,
                   Message::tr("'{}' has a different match mode than in an earlier entry",
                               abridged(port.name.text)),
                   earlier.text.empty() ? first.name.place : earlier.place,
                   Message::tr("that entry is here"));
    }
}

void checkMatchModes(FirstReport& report, const Listing& listing, bool output)
{
    std::map<std::size_t, const ListedPort*> firstAt;
    for (const ListedEntry& entry : listing.entries) {
        std::size_t index = 0;
        for (const ListedPort& port : entry.side(output)) {
            if (!port.absent)
                compareModes(report, port, *firstAt.try_emplace(index, &port).first->second);
            ++index;
        }
    }
}

void findOtherMatchModes(Context& context)
{
    FirstReport report(context);
    for (const Listing& listing : context.subject.get<Listings>().all) {
        checkMatchModes(report, listing, false);
        checkMatchModes(report, listing, true);
    }
}

} // namespace

extern const Check matchModeMismatchCheck = {
    .rule = {.name = "match-mode-mismatch",
             .severity = Severity::Warning,
             .summary = "The entries of a binary.json use different match modes for one port.",
             .reason = "The runtime keeps one match mode for each port. Where the entries differ, "
                       "the build leaves the operator out of its index of binaries.",
             .remedy =
                 "Give the port the same dtype_match_mode and format_match_mode in every entry."},
    .run = findOtherMatchModes,
};

} // namespace opwright::check

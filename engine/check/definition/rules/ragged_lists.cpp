#include "check/context.h"
#include "check/definition/chips.h"
#include "check/editing/written_list.h"
#include "tree/definition/type_names.h"

#include <algorithm>

namespace opwright::check {
namespace {

using PortList = std::pair<const tree::Port*, const tree::TypeList*>;

/// The first list of the length that most dtype lists have.
const PortList* usualList(const std::vector<PortList>& lists)
{
    std::map<std::size_t, std::pair<int, int>> votes;
    for (const auto& [port, list] : lists) {
        auto& [ofDtypes, ofAll] = votes[list->items.size()];
        ofDtypes += port->holdsDtypes(*list) ? 1 : 0;
        ++ofAll;
    }
    const auto usual = std::ranges::max_element(lists, {}, [&](const PortList& each) {
        return each.second->items.empty() ? std::pair(0, 0) : votes[each.second->items.size()];
    });
    return usual == lists.end() ? nullptr : &*usual;
}

/// Where a list repeats one format, there is only one way to give it another length.
std::optional<Fix> resizing(Subject& subject, const tree::TypeList& list, std::size_t length)
{
    const std::vector<std::string> words = tree::distinctWords(list);
    if (words.size() != 1 || !tree::isFormatWord(words[0]) || length == 0)
        return std::nullopt;
    const auto written = WrittenList::find(*subject.workspace().cache.add(list.place.source), list);
    if (!written)
        return std::nullopt;
    const std::size_t size = list.items.size();
    return Fix{.title = Message::tr("Give the list the length {}", length),
               .edits = size < length ? std::vector{written->appended(words[0], length - size)}
                                      : written->removed(length, size - length)};
}

/// Whether every list in the operator that is written at the same place needs `length` too.
bool fitsAllChips(Subject& subject, const tree::TypeList& list, std::size_t length)
{
    const auto usesList = [&](const tree::Port* port) {
        return std::ranges::any_of(port->lists(), [&](const tree::TypeList* other) {
            return !other->items.empty() && other->items[0].place == list.items[0].place;
        });
    };
    const auto hasLength = [&](const tree::Port* port) {
        return port->dtypes.items.size() == length && !port->dtypes.multiplies;
    };
    return std::ranges::all_of(subject.get<Chips>().all, [&](const OnChip& chip) {
        const std::vector<const tree::Port*> ports = chip.signature->all();
        return std::ranges::none_of(ports, usesList) || std::ranges::all_of(ports, hasLength);
    });
}

Diagnostic& reportLength(Context& context, const PortList& odd, const PortList& usual,
                         std::size_t length)
{
    const auto& [port, list] = odd;
    Diagnostic& finding = context.report(
        list->place,
        Message::tr("this list of '{}' has the length {}, but the number of combinations is {}",
                    port->name.text, list->items.size(), length),
        usual.second->place,
        Message::tr("the list of '{}' has the length {}", usual.first->name.text,
                    usual.second->items.size()));
    finding.fix = resizing(context.subject, *list, length);
    if (finding.fix)
        finding.fix->safe = fitsAllChips(context.subject, *list, length);
    return finding;
}

void checkListLengths(Context& context, const tree::Ports& ports, std::size_t combinations)
{
    std::vector<PortList> lists = tree::pairedLists(ports);
    std::erase_if(lists, [](const PortList& each) { return !each.second->known; });
    const PortList* usual = usualList(lists);
    if (usual == nullptr || usual->second->items.empty())
        return;
    const std::size_t columns = usual->second->items.size();
    for (const PortList& each : lists) {
        if (each.second->items.size() != columns)
            reportLength(context, each, *usual, columns);
    }
    // These are not spelt out along with the lists that multiply.
    const std::size_t length = combinations > 0 ? combinations : columns;
    for (const tree::Port* port : ports.all()) {
        const tree::TypeList& list = port->unknownShapeFormats;
        if (list.known && !list.items.empty() && list.items.size() != length)
            reportLength(context, {port, &list}, *usual, length).severity =
                list.items.size() < length ? Severity::Error : Severity::Warning;
    }
}

void findRaggedLists(Context& context)
{
    for (const OnChip& chip : context.subject.get<Chips>().all) {
        if (!chip.isFirst)
            continue;
        const tree::Ports ports = tree::mergedPorts(*chip.definition, chip.config);
        checkListLengths(context, ports, chip.signature->combinations);
        for (const tree::Port* port : ports.all()) {
            if (chip.config != nullptr && port->dtypes.known && port->dtypes.items.empty()
                && port->follows.empty() && port->toDtype.empty() && port->toInput.empty())
                context.report(port->name.place,
                               Message::tr("'{}' has no dtypes", port->name.text));
        }
    }
}

} // namespace

extern const Check raggedListsCheck = {
    .rule = {.name = "ragged-lists",
             .severity = Severity::Error,
             .summary =
                 "The dtype and format lists of a definition differ in length, or a port has no "
                 "dtypes.",
             .reason = "Item n of every list belongs to combination n. Where the lengths differ, "
                       "the vendor's build drops all dtypes of the operator, or the runtime fails "
                       "to load it. Too many unknown-shape formats give only a warning.",
             .remedy =
                 "Give every list one item for each combination. --fix does that for a list that "
                 "repeats one format, where all dtype lists agree.",
             .mayWarn = true},
    .run = findRaggedLists,
};

} // namespace opwright::check

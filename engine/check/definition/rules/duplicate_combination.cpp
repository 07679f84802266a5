#include "check/context.h"
#include "check/definition/chips.h"

namespace opwright::check {
namespace {

std::string columnKey(const std::vector<const tree::Port*>& ports, std::size_t index)
{
    std::string key;
    for (const tree::Port* port : ports) {
        for (const tree::TypeList* list : port->lists()) {
            if (index < list->items.size())
                key.append(list->items[index].text).push_back(',');
        }
    }
    return key;
}

void checkColumns(Context& context, const tree::Signature& signature)
{
    const std::vector<const tree::Port*> ports = signature.all();
    std::map<std::string, std::size_t> firstWith;
    std::vector<std::pair<std::size_t, std::size_t>> repeats;
    for (std::size_t index = 0; index < signature.combinations && !ports.empty(); ++index) {
        if (const auto [first, isNew] = firstWith.try_emplace(columnKey(ports, index), index);
            !isNew)
            repeats.emplace_back(index, first->second);
    }
    if (repeats.empty())
        return;
    const auto [again, first] = repeats.front();
    const std::vector<tree::Word>& items = ports.front()->dtypes.items;
    Diagnostic& finding =
        context.report(items[again].place,
                       Message::tr("combination {} repeats combination {}: {}", again + 1,
                                   first + 1, tree::combinationText(signature, again)),
                       items[first].place, Message::tr("combination {} is here", first + 1));
    if (repeats.size() > 1)
        finding.advice =
            Message::tr("In all, {} combinations repeat an earlier one.", repeats.size());
}

void findDuplicateCombinations(Context& context)
{
    for (const OnChip& chip : context.subject.get<Chips>().all) {
        if (chip.isFirst)
            checkColumns(context, *chip.signature);
    }
}

} // namespace

extern const Check duplicateCombinationCheck = {
    .rule = {.name = "duplicate-combination",
             .severity = Severity::Warning,
             .summary = "Two combinations of a definition have the same dtypes and formats.",
             .reason = "The second combination adds nothing. Often it is a copy in which someone "
                       "forgot to change a dtype.",
             .remedy = "Change the second, or delete its item from every list."},
    .run = findDuplicateCombinations,
};

} // namespace opwright::check

#include "tree/definition/signature.h"

#include "core/format.h"
#include "core/text.h"

#include <algorithm>
#include <set>

namespace opwright::tree {
namespace {

/// The input at the end of a chain of `Follow`.
const Port* leaderOf(const Ports& ports, const Port& port)
{
    const Port* leader = &port;
    for (std::size_t step = 0; step <= ports.inputs.size(); ++step) {
        leader = findNamed(ports.inputs, leader->follows);
        if (leader == nullptr || leader->follows.empty())
            return leader;
    }
    return nullptr;
}

void copyFollowed(Ports& ports)
{
    for (const bool output : {false, true}) {
        for (Port& port : ports.side(output)) {
            const Port* leader = port.follows.empty() ? nullptr : leaderOf(ports, port);
            if (leader != nullptr && port.followsDtype && leader->dtypes.given())
                port.dtypes = leader->dtypes;
            if (leader != nullptr && port.followsFormat && leader->formats.given())
                port.formats = leader->formats;
        }
    }
}

void mergePort(Port& port, Port over)
{
    for (TypeList Port::* list : {&Port::dtypes, &Port::formats, &Port::unknownShapeFormats,
                                  &Port::binaryDtypes, &Port::binaryFormats}) {
        if (!(over.*list).given())
            over.*list = port.*list;
    }
    if (over.valueDepend.empty())
        over.valueDepend = port.valueDepend;
    port = std::move(over);
}

bool hasConvertedDtype(const Port& port)
{
    return port.scalar && (!port.toDtype.empty() || !port.toInput.empty());
}

bool isAlwaysNd(const Port& port)
{
    return port.scalar || !port.valueDepend.empty() || !port.formats.given();
}

/// One list that takes part in the combinations, and the list that is spelt out along with it.
struct Factor
{
    TypeList* list;
    TypeList* companion;
};

std::vector<Factor> factorsOf(Ports& ports)
{
    std::vector<Factor> factors;
    for (const bool output : {false, true}) {
        for (Port& port : ports.side(output)) {
            const bool led = !port.follows.empty();
            if (!hasConvertedDtype(port) && !(led && port.followsDtype && port.dtypes.multiplies))
                factors.push_back({&port.dtypes, &port.binaryDtypes});
            if (!isAlwaysNd(port) && !(led && port.followsFormat && port.formats.multiplies))
                factors.push_back({&port.formats, &port.binaryFormats});
        }
    }
    return factors;
}

/// Each item `run` times in a row, over and over, up to `total`.
void spellOut(TypeList& list, std::size_t run, std::size_t total)
{
    if (list.items.empty() || (run == 1 && list.items.size() == total))
        return;
    std::vector<Word> items;
    items.reserve(total);
    for (std::size_t index = 0; index < total; ++index)
        items.push_back(list.items[index / run % list.items.size()]);
    list.items = std::move(items);
}

void fillDerivedLists(Signature& signature)
{
    const std::size_t total = signature.combinations;
    for (const bool output : {false, true}) {
        for (Port& port : signature.side(output)) {
            const Port* model = findNamed(signature.inputs, port.toInput);
            if (hasConvertedDtype(port) && model != nullptr)
                port.dtypes.items = model->dtypes.items;
            else if (hasConvertedDtype(port))
                port.dtypes.items.assign(total, {port.toDtype, port.name.place});
            if (isAlwaysNd(port))
                port.formats.items.assign(total, {"ND", port.name.place});
            const Port* leader = port.follows.empty() ? nullptr : leaderOf(signature, port);
            if (leader != nullptr && port.followsDtype && port.dtypes.multiplies)
                port.dtypes.items = leader->dtypes.items;
            if (leader != nullptr && port.followsFormat && port.formats.multiplies)
                port.formats.items = leader->formats.items;
        }
    }
}

bool hasFullLists(const Signature& signature)
{
    const auto isFull = [&](const Port& port) {
        return port.dtypes.items.size() == signature.combinations
            && port.formats.items.size() == signature.combinations;
    };
    return std::ranges::all_of(signature.inputs, isFull)
        && std::ranges::all_of(signature.outputs, isFull);
}

} // namespace

Ports mergedPorts(const Definition& definition, const ChipConfig* config)
{
    Ports ports{definition.inputs, definition.outputs};
    copyFollowed(ports);
    if (config == nullptr)
        return ports;
    for (const bool output : {false, true}) {
        for (const Port& over : config->side(output)) {
            if (Port* port = findNamed(ports.side(output), over.name.text))
                mergePort(*port, over);
            else
                ports.side(output).push_back(over);
        }
    }
    return ports;
}

std::vector<std::pair<const Port*, const TypeList*>> pairedLists(const Ports& ports)
{
    std::vector<std::pair<const Port*, const TypeList*>> lists;
    for (const bool output : {false, true}) {
        for (const Port& port : ports.side(output)) {
            if (port.dtypes.given() && !port.dtypes.multiplies && !hasConvertedDtype(port))
                lists.emplace_back(&port, &port.dtypes);
            if (!port.formats.multiplies && !isAlwaysNd(port))
                lists.emplace_back(&port, &port.formats);
        }
    }
    return lists;
}

Signature signatureOf(const Definition& definition, const ChipConfig* config)
{
    Signature written{mergedPorts(definition, config)};
    Signature signature = written;
    const std::vector<Factor> factors = factorsOf(signature);
    std::size_t columns = 0;
    std::size_t product = 1;
    for (const auto [list, companion] : factors) {
        const std::size_t size = list->items.size();
        if (!list->known || size == 0 || (!list->multiplies && columns != 0 && columns != size))
            return written;
        if (list->multiplies)
            product *= size;
        else
            columns = size;
        if (product * std::max<std::size_t>(columns, 1) > maxCombinations)
            return written;
    }
    if (!definition.hasAllNames)
        return written;

    // The columns change slowest, and the last list that multiplies changes fastest.
    signature.combinations = product * std::max<std::size_t>(columns, 1);
    std::size_t run = product;
    for (const auto [list, companion] : factors) {
        if (list->multiplies)
            run /= list->items.size();
        const std::size_t ownRun = list->multiplies ? run : product;
        spellOut(*list, ownRun, signature.combinations);
        spellOut(*companion, ownRun, signature.combinations);
    }
    fillDerivedLists(signature);
    return hasFullLists(signature) ? signature : written;
}

std::string combinationText(const Signature& signature, std::size_t index)
{
    std::vector<std::string> parts;
    for (const Port* port : signature.all()) {
        const std::string& format = port->formats.items[index].text;
        parts.push_back(formatted("{} {}{}", port->name.text, port->dtypes.items[index].text,
                                  format == "ND" ? "" : ' ' + format));
    }
    return joined(parts, ", ");
}

std::vector<std::string> distinctWords(const TypeList& list)
{
    std::vector<std::string> words;
    std::set<std::string_view> seen;
    for (const Word& item : list.items) {
        if (seen.insert(item.text).second)
            words.push_back(item.text);
    }
    return words;
}

std::vector<const ChipConfig*> configsOf(const Definition& definition)
{
    std::vector<const ChipConfig*> configs;
    configs.reserve(definition.configs.size());
    for (const ChipConfig& config : definition.configs)
        configs.push_back(&config);
    if (configs.empty())
        configs.push_back(nullptr);
    return configs;
}

const ChipConfig* configFor(const Definition& definition, std::string_view family)
{
    const auto config = std::ranges::find_if(
        definition.configs, [&](const ChipConfig& each) { return each.soc.text == family; });
    return config == definition.configs.end() ? nullptr : &*config;
}

} // namespace opwright::tree

#include "check/editing/combinations.h"

#include "check/editing/written_list.h"
#include "core/text.h"
#include "tree/definition/type_names.h"

#include <algorithm>
#include <map>

namespace opwright::check {
namespace {

/// Gathers the edits to a chip's lists, and then reads the result to see that it is as asked.
class ColumnEdit
{
public:
    ColumnEdit(const DefinitionFile& file, const tree::Definition& definition,
               const tree::ChipConfig* config)
        : combinations(combinationsOf(tree::signatureOf(definition, config)))
        , m_file(file)
        , m_definition(definition)
        , m_config(config)
        , m_ports(tree::mergedPorts(definition, config))
        , m_lexed(file.source)
    {
    }

    Result<> requireColumns() const
    {
        if (combinations.empty())
            return inputError(Message::tr("the lists of {} cannot be read or differ in length, so "
                                          "they make no combinations yet",
                                          m_definition.opType.text));
        for (const tree::Port* port : m_ports.all()) {
            for (const tree::TypeList* list : {&port->dtypes, &port->formats}) {
                if (list->multiplies && list->items.size() > 1)
                    return inputError(Message::tr("each item of the DataTypeList or FormatList of "
                                                  "'{}' makes several combinations; edit that list",
                                                  port->name.text));
            }
        }
        return {};
    }

    /// Calls `edit(list, number of its port, holds dtypes)` once for each list in the text.
    template <class Change>
    void change(const Change& edit)
    {
        std::size_t number = 0;
        for (const tree::Port* port : m_ports.all()) {
            for (const tree::TypeList* list : port->lists()) {
                const auto written = list->multiplies || list->items.size() != combinations.size()
                    ? std::nullopt
                    : WrittenList::find(m_lexed, *list);
                if (written)
                    m_edits.try_emplace(written->begin(),
                                        edit(*written, number, port->holdsDtypes(*list)));
            }
            ++number;
        }
    }

    /// The edits, if they turn the chip's combinations into `combinations` and spoil no other's.
    Result<std::vector<Edit>> finish() const
    {
        std::vector<Edit> edits;
        for (const auto& [place, each] : m_edits)
            edits.insert(edits.end(), each.begin(), each.end());
        const SourceText& source = *m_file.source;
        const DefinitionFile after = readDefinitionFile(
            makeSource(source.path(), applyEdits(source.bytes(), edits)), m_file.snapshot);
        if (after.definitions.size() != m_file.definitions.size())
            return notWrittenOut();
        const tree::Definition& changed =
            after.definitions[static_cast<std::size_t>(&m_definition - m_file.definitions.data())];
        return requireAsAsked(changed).and_then([&] { return requireOthersSound(after); }).map([&] {
            return edits;
        });
    }

    std::vector<Combination> combinations;

private:
    Failure notWrittenOut() const
    {
        return inputError(Message::tr("a list of {} is not written out in this file, so it has to "
                                      "be changed by hand",
                                      m_definition.opType.text));
    }

    static bool isSound(const tree::Definition& definition, const tree::ChipConfig* config)
    {
        const tree::Signature signature = tree::signatureOf(definition, config);
        return signature.combinations > 0
            && std::ranges::all_of(signature.all(), [&](const tree::Port* port) {
                   return !port->unknownShapeFormats.given()
                       || port->unknownShapeFormats.items.size() == signature.combinations;
               });
    }

    Result<> requireAsAsked(const tree::Definition& changed) const
    {
        const tree::ChipConfig* config =
            m_config != nullptr ? tree::configFor(changed, m_config->soc.text) : nullptr;
        const std::vector<Combination> found = combinationsOf(tree::signatureOf(changed, config));
        if (found.size() != combinations.size()
            || (isSound(m_definition, m_config) && !isSound(changed, config)))
            return notWrittenOut();
        const auto differing = std::ranges::mismatch(found.back(), combinations.back()).in1;
        if (differing == found.back().end())
            return found == combinations ? Result<>() : notWrittenOut();
        const auto number = static_cast<std::size_t>(differing - found.back().begin());
        return inputError(Message::tr("'{}' shares its list with another port or has a fixed type, "
                                      "so it would be {} {}",
                                      m_ports.all()[number]->name.text, differing->dtype,
                                      differing->format));
    }

    Result<> requireOthersSound(const DefinitionFile& after) const
    {
        for (std::size_t index = 0; index < after.definitions.size(); ++index) {
            const tree::Definition& before = m_file.definitions[index];
            const tree::Definition& changed = after.definitions[index];
            for (const tree::ChipConfig& config : before.configs) {
                if (isSound(before, &config)
                    && !isSound(changed, tree::configFor(changed, config.soc.text)))
                    return inputError(Message::tr("{} on {} shares only some of these lists, and "
                                                  "they would differ in length there",
                                                  before.opType.text, config.soc.text));
            }
        }
        return {};
    }

    const DefinitionFile& m_file;
    const tree::Definition& m_definition;
    const tree::ChipConfig* m_config;
    tree::Ports m_ports;
    cpp::LexedFile m_lexed;
    /// By the place of their list.
    std::map<std::size_t, std::vector<Edit>> m_edits;
};

Result<> requireNewCombination(const Combination& added, const std::vector<Combination>& known)
{
    if (added.size() != known.front().size())
        return usageError(Message::tr("a combination needs {} types, one for each port, and has {}",
                                      known.front().size(), added.size()));
    for (const PortType& type : added) {
        if (!tree::isDtypeWord(type.dtype))
            return usageError(Message::tr("unknown dtype '{}'", abridged(type.dtype)));
        if (!tree::isFormatWord(type.format))
            return usageError(Message::tr("unknown format '{}'", abridged(type.format)));
    }
    if (const auto same = std::ranges::find(known, added); same != known.end())
        return inputError(Message::tr("that is combination {} already", same - known.begin() + 1));
    return {};
}

} // namespace

std::vector<Combination> combinationsOf(const tree::Signature& signature)
{
    std::vector<Combination> combinations(signature.combinations);
    for (const tree::Port* port : signature.all()) {
        for (std::size_t index = 0; index < combinations.size(); ++index)
            combinations[index].push_back(
                {port->dtypes.items[index].text, port->formats.items[index].text});
    }
    return combinations;
}

Result<std::vector<Edit>> addCombination(const DefinitionFile& file,
                                         const tree::Definition& definition,
                                         const tree::ChipConfig* config, const Combination& added)
{
    ColumnEdit edit(file, definition, config);
    const Result<> possible = edit.requireColumns().and_then(
        [&] { return requireNewCombination(added, edit.combinations); });
    if (!possible)
        return Failure(possible.error());
    edit.change([&](const WrittenList& list, std::size_t port, bool dtypes) {
        return std::vector{list.appended(dtypes ? added[port].dtype : added[port].format)};
    });
    edit.combinations.push_back(added);
    return edit.finish();
}

Result<std::vector<Edit>> removeCombination(const DefinitionFile& file,
                                            const tree::Definition& definition,
                                            const tree::ChipConfig* config, std::size_t index)
{
    ColumnEdit edit(file, definition, config);
    if (const Result<> possible = edit.requireColumns(); !possible)
        return Failure(possible.error());
    if (index >= edit.combinations.size())
        return usageError(Message::tr("there is no combination {}", index + 1));
    if (edit.combinations.size() == 1)
        return inputError(Message::tr("the only combination cannot be removed"));
    edit.change([&](const WrittenList& list, std::size_t, bool) { return list.removed(index); });
    edit.combinations.erase(edit.combinations.begin() + static_cast<std::ptrdiff_t>(index));
    return edit.finish();
}

} // namespace opwright::check

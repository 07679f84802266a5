#include "check/editing/assistance.h"
#include "check/editing/methods.h"
#include "core/soc.h"
#include "core/text.h"

#include <algorithm>

namespace opwright::check {
namespace {

class Hover
{
public:
    Hover(const DefinitionFile& file, std::size_t offset)
        : m_file(file)
        , m_offset(offset)
    {
    }

    Message inDefinition(const tree::Definition& definition) const
    {
        for (const tree::Attribute& attribute : definition.attributes) {
            if (isOn(attribute.name))
                return describe(attribute, &attribute - definition.attributes.data());
        }
        Message text = inPorts(tree::signatureOf(definition, nullptr));
        for (const tree::ChipConfig& config : definition.configs) {
            if (text.empty())
                text = isOn(config.soc) ? describeChip(config.soc.text)
                                        : inPorts(tree::signatureOf(definition, &config));
        }
        return text;
    }

    Message onMethod() const
    {
        const std::string_view text = m_file.source->bytes();
        Range word{std::min(m_offset, text.size()), std::min(m_offset, text.size())};
        while (word.begin > 0 && isNameCharacter(text[word.begin - 1]))
            --word.begin;
        while (word.end < text.size() && isNameCharacter(text[word.end]))
            ++word.end;
        const Method* method = findMethod(m_file.source->slice(word));
        const bool isCall = trimmed(text.substr(word.end)).starts_with('(');
        return method != nullptr && isCall ? method->help : Message();
    }

private:
    bool isOn(const tree::Word& word) const
    {
        return word.place.range.contains(m_offset)
            && word.place.source->path() == m_file.source->path();
    }

    static Message describe(const tree::Attribute& attribute, std::ptrdiff_t index)
    {
        if (attribute.required)
            return Message::tr("Attribute {}, of type {}. It is required.", index, attribute.type);
        return Message::tr("Attribute {}, of type {}. Its default is '{}'.", index, attribute.type,
                           attribute.defaultValue);
    }

    static Message describeChip(const std::string& family)
    {
        const Result<Soc> soc = findSoc(family);
        if (!soc)
            return {};
        return Message::tr("A family of chips. Its {} has {} cores with {} bytes of UB each.",
                           soc->name, soc->cores, withThousands(soc->ubBytes));
    }

    static Message describe(const tree::Port& port, bool output, std::ptrdiff_t index)
    {
        const std::string dtypes = joined(tree::distinctWords(port.dtypes), ", ");
        return output ? Message::tr("Output {}, {}. Dtypes: {}.", index, port.paramType, dtypes)
                      : Message::tr("Input {}, {}. Dtypes: {}.", index, port.paramType, dtypes);
    }

    Message inPorts(const tree::Signature& signature) const
    {
        for (const bool output : {false, true}) {
            for (const tree::Port& port : signature.side(output)) {
                if (isOn(port.name))
                    return describe(port, output, &port - signature.side(output).data());
            }
        }
        for (const tree::Port* port : signature.all()) {
            for (const tree::TypeList* list : port->lists()) {
                const auto item = std::ranges::find_if(
                    list->items, [&](const tree::Word& word) { return isOn(word); });
                const auto index = static_cast<std::size_t>(item - list->items.begin());
                if (item != list->items.end() && index < signature.combinations)
                    return Message::tr("Combination {} of {}: {}.", index + 1,
                                       signature.combinations,
                                       tree::combinationText(signature, index));
            }
        }
        return {};
    }

    const DefinitionFile& m_file;
    std::size_t m_offset;
};

} // namespace

Message describeDefinitionAt(const DefinitionFile& file, std::size_t offset)
{
    const Hover hover(file, offset);
    for (const tree::Definition& definition : file.definitions) {
        if (Message text = hover.inDefinition(definition); !text.empty())
            return text;
    }
    return file.definitions.empty() ? Message() : hover.onMethod();
}

} // namespace opwright::check

#include "check/listings/readers.h"

namespace opwright::check {
namespace {

class BinaryReader
{
public:
    explicit BinaryReader(const Source& source)
        : m_source(source)
    {
    }

    tl::expected<Listing, JsonMistake> read(const PlacedJson& file)
    {
        Listing listing{.opType = needed(file, "op_type")};
        const PlacedJson* entries = file.find("op_list");
        if (entries == nullptr)
            refuse(file, Message::tr("'{}' is missing here", std::string("op_list")));
        for (const PlacedJson& entry : itemsOf(entries))
            listing.entries.push_back(readEntry(entry));
        if (m_mistake)
            return tl::unexpected(*m_mistake);
        return listing;
    }

private:
    using Kind = PlacedJson::Kind;

    ListedEntry readEntry(const PlacedJson& json)
    {
        ListedEntry entry{.name = needed(json, "bin_filename"),
                          .hasOwnKey = json.find("simplified_key") != nullptr};
        for (const bool output : {false, true}) {
            for (const PlacedJson& port : itemsOf(json.find(output ? "outputs" : "inputs")))
                entry.side(output).push_back(readPort(port));
        }
        for (const PlacedJson& attribute : itemsOf(json.find("attrs"))) {
            if (attribute.kind == Kind::Null)
                continue;
            tree::Word type = wordOf(attribute.find("dtype"));
            type.text = usualAttributeType(type.text);
            entry.attributes.push_back({needed(attribute, "name"), std::move(type)});
        }
        return entry;
    }

    ListedPort readPort(const PlacedJson& written)
    {
        // A dynamic port is a list, whose first tensor stands for all.
        const bool isList = written.kind == Kind::List;
        if (written.kind == Kind::Null || (isList && written.children.empty()))
            return {.name = wordOf(&written), .absent = true};
        const PlacedJson& json = isList ? written.children.front() : written;
        ListedPort port{.name = wordOf(json.find("name")),
                        .paramType = wordOf(json.find("paramType")),
                        .dtype = needed(json, "dtype"),
                        .format = wordOf(json.find("format")),
                        .index = wordOf(json.find("index")),
                        .dtypeMatchMode = wordOf(json.find("dtype_match_mode")),
                        .formatMatchMode = wordOf(json.find("format_match_mode"))};
        port.dtype.text = usualDtypeWord(port.dtype.text);
        if (!port.name.place.source)
            port.name.place = {m_source, json.range};
        return port;
    }

    std::span<const PlacedJson> itemsOf(const PlacedJson* list)
    {
        if (list == nullptr || list->kind == Kind::Null)
            return {};
        if (list->kind != Kind::List)
            refuse(*list, Message::tr("'{}' must be a list", list->key));
        return list->children;
    }

    tree::Word wordOf(const PlacedJson* json) const
    {
        return json == nullptr ? tree::Word() : tree::Word{json->text, {m_source, json->range}};
    }

    tree::Word needed(const PlacedJson& object, std::string_view name)
    {
        const PlacedJson* member = object.find(name);
        if (member == nullptr)
            refuse(object, Message::tr("'{}' is missing here", name));
        else if (member->kind != Kind::Text)
            refuse(*member, Message::tr("'{}' must be a string", name));
        return wordOf(member);
    }

    void refuse(const PlacedJson& json, Message message)
    {
        if (!m_mistake)
            m_mistake = {json.range, std::move(message)};
    }

    const Source& m_source;
    std::optional<JsonMistake> m_mistake;
};

} // namespace

tl::expected<Listing, JsonMistake> readBinaries(const Source& source)
{
    return readPlacedJson(source->bytes()).and_then([&](const PlacedJson& json) {
        return BinaryReader(source).read(json);
    });
}

} // namespace opwright::check

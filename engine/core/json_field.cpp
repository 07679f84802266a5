#include "core/json_field.h"

#include "core/text.h"

#include <algorithm>
#include <sstream>

namespace opwright {

namespace {

struct ReadingStopped : std::exception
{
    explicit ReadingStopped(JsonField::Fault cause)
        : fault(std::move(cause))
    {
    }

    JsonField::Fault fault;
};

std::string memberPath(const std::string& object, const std::string& key)
{
    return object.empty() ? key : object + '.' + key;
}

std::string itemPath(const std::string& list, std::size_t index)
{
    return formatted("{}[{}]", list, index);
}

/// An offset in the first token of the value at `wanted`. The library keeps no places, so `text`,
/// which is valid JSON, is parsed again from a stream that tells how far it has been read.
std::size_t offsetOfValue(std::string_view text, const std::string& wanted)
{
    struct Container
    {
        std::string path;
        /// Of an object, its latest key.
        std::optional<std::string> key;
        std::size_t items = 0;
    };
    std::vector<Container> open;
    std::istringstream stream{std::string(text)};
    std::size_t offset = 0;
    const auto follow = [&](int, Json::parse_event_t event, const Json& parsed) {
        using enum Json::parse_event_t;
        if (event == key) {
            open.back().key = parsed.get<std::string>();
        } else if (event == object_end || event == array_end) {
            open.pop_back();
        } else {
            std::string path;
            if (!open.empty())
                path = open.back().key ? memberPath(open.back().path, *open.back().key)
                                       : itemPath(open.back().path, open.back().items++);
            // The end of a number is seen only by reading one character more.
            if (path == wanted)
                offset = static_cast<std::size_t>(stream.tellg()) - (parsed.is_number() ? 2 : 1);
            if (event != value)
                open.push_back({.path = std::move(path)});
        }
        return true;
    };
    [[maybe_unused]] const Json again = Json::parse(stream, follow, false);
    return offset;
}

} // namespace

JsonField::JsonField(const Json& json, std::string path)
    : m_json(&json)
    , m_path(std::move(path))
{
}

JsonField JsonField::operator[](const std::string& key) const
{
    std::optional<JsonField> member = find(key);
    if (!member)
        refuse(Message::tr("the member '{}' is missing", key));
    return std::move(*member);
}

std::optional<JsonField> JsonField::find(const std::string& key) const
{
    if (!m_json->is_object())
        refuse(Message::tr("{} is not an object", quoted()));
    const auto member = m_json->find(key);
    if (member == m_json->end())
        return std::nullopt;
    return JsonField(*member, memberPath(m_path, key));
}

std::vector<JsonField> JsonField::items() const
{
    if (!m_json->is_array())
        refuse(Message::tr("{} is not a list", quoted()));
    std::vector<JsonField> fields;
    for (const Json& item : *m_json)
        fields.push_back({item, itemPath(m_path, fields.size())});
    return fields;
}

std::vector<JsonField> JsonField::itemsOf(const std::string& key) const
{
    const std::optional<JsonField> list = find(key);
    return list ? list->items() : std::vector<JsonField>();
}

std::vector<std::pair<std::string, JsonField>> JsonField::members() const
{
    if (!m_json->is_object())
        refuse(Message::tr("{} is not an object", quoted()));
    std::vector<std::pair<std::string, JsonField>> fields;
    for (const auto& member : m_json->items())
        fields.emplace_back(member.key(),
                            JsonField(member.value(), memberPath(m_path, member.key())));
    return fields;
}

std::vector<std::pair<std::string, JsonField>> JsonField::membersOf(const std::string& key) const
{
    const std::optional<JsonField> object = find(key);
    return object ? object->members() : decltype(members())();
}

void JsonField::allowOnly(const std::vector<std::string>& keys) const
{
    for (const auto& [key, member] : members()) {
        if (std::ranges::find(keys, key) != keys.end())
            continue;
        if (const std::optional<std::string> guess = closestWord(key, keys))
            member.refuse(Message::tr("unknown member; did you mean '{}'?", *guess));
        member.refuse(Message::tr("unknown member; expected one of: {}", joined(keys, ", ")));
    }
}

std::vector<std::string> JsonField::textsOf(const std::string& key) const
{
    std::vector<std::string> texts;
    for (const JsonField& item : itemsOf(key))
        texts.push_back(item.text());
    return texts;
}

std::string JsonField::text() const
{
    if (!isText())
        refuse(Message::tr("{} is not a string", quoted()));
    return m_json->get<std::string>();
}

bool JsonField::boolean() const
{
    if (!m_json->is_boolean())
        refuse(Message::tr("{} is neither true nor false", quoted()));
    return m_json->get<bool>();
}

double JsonField::real() const
{
    if (!m_json->is_number())
        refuse(Message::tr("{} is not a number", quoted()));
    return m_json->get<double>();
}

std::int64_t JsonField::integer() const
{
    if (!m_json->is_number_integer()
        || (m_json->is_number_unsigned() && m_json->get<std::int64_t>() < 0))
        refuse(Message::tr("{} is not an integer that fits in 63 bits", quoted()));
    return m_json->get<std::int64_t>();
}

std::int64_t JsonField::integerUpTo(std::int64_t highest) const
{
    const std::int64_t value = integer();
    if (value < 0 || value > highest)
        refuse(Message::tr("{} is not between 0 and {}", value, highest));
    return value;
}

std::string JsonField::textOr(const std::string& key, std::string_view fallback) const
{
    const std::optional<JsonField> member = find(key);
    return member ? member->text() : std::string(fallback);
}

bool JsonField::booleanOr(const std::string& key, bool fallback) const
{
    const std::optional<JsonField> member = find(key);
    return member ? member->boolean() : fallback;
}

void JsonField::refuse(Message message) const
{
    throw ReadingStopped({m_path, std::move(message)});
}

std::optional<JsonField::Fault> JsonField::read(const Json& json,
                                                const std::function<void(const JsonField&)>& read)
{
    try {
        read({json, {}});
        return std::nullopt;
    } catch (const ReadingStopped& stopped) {
        return stopped.fault;
    }
}

std::string JsonField::quoted() const
{
    return abridged(compactJson(*m_json));
}

Message faultText(const JsonField::Fault& fault, const Source& source)
{
    Message text =
        fault.path.empty() ? fault.message : Message::tr("{}: {}", fault.path, fault.message);
    if (!source)
        return text;
    const int line = source->position(offsetOfValue(source->bytes(), fault.path)).line;
    return Message::tr("{}: {}", formatted("{}:{}", source->path(), line), text);
}

} // namespace opwright

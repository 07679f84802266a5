#include "tiling/attribute_text.h"

#include "core/text.h"
#include "tiling/request_json.h"

namespace opwright::tiling {

namespace {

template <std::size_t... Index>
std::array<AttributeValue, sizeof...(Index)> emptyAttributes(std::index_sequence<Index...>)
{
    return {AttributeValue(std::in_place_index<Index>)...};
}

/// `[1,-inf]` as the JSON `[1,"-inf"]`.
std::string withWordsQuoted(std::string_view numbers)
{
    std::vector<std::string> items;
    for (const std::string_view item : split(numbers, ',')) {
        std::string& quoted = items.emplace_back(item);
        if (containsAny(item, {"inf", "nan"}) && !containsAny(item, {"\""})) {
            quoted.insert(quoted.find_last_not_of("] ") + 1, "\"");
            quoted.insert(quoted.find_first_not_of("[ "), "\"");
        }
    }
    return joined(items, ",");
}

} // namespace

std::string_view attributeType(const AttributeValue& value)
{
    return attributeTypes[value.index()];
}

Result<AttributeValue> emptyAttribute(std::string_view type)
{
    for (const AttributeValue& value :
         emptyAttributes(std::make_index_sequence<attributeTypes.size()>())) {
        if (attributeType(value) == type)
            return value;
    }
    return usageError(Message::tr("unknown attribute type '{}'", abridged(type)));
}

std::string attributeText(const AttributeValue& value)
{
    if (const auto* text = std::get_if<std::string>(&value))
        return *text;
    std::string text = compactJson(attributeJson(value));
    std::erase(text, '"'); // around inf and nan
    return text;
}

Result<AttributeValue> parseAttribute(std::string_view text, const AttributeValue& like)
{
    if (std::holds_alternative<std::string>(like))
        return AttributeValue(std::string(text));
    std::string spelled = lowered(trimmed(text));
    if (attributeType(like).ends_with("float"))
        spelled = withWordsQuoted(spelled);
    if (attributeType(like).starts_with("list") && !spelled.starts_with('['))
        spelled = '[' + spelled + ']';
    if (const Result<Json> json = parseJson(spelled)) {
        const auto read = [&](const JsonField& field) { return attributeValueIn(field, like); };
        if (Result<AttributeValue> value = readJson(*json, read))
            return value;
    }
    return usageError(
        Message::tr("'{}' is not a value of type {}", abridged(text), attributeType(like)));
}

} // namespace opwright::tiling

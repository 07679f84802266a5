#pragma once

#include "tiling/request.h"

#include <array>

namespace opwright::tiling {

/// In the order of the alternatives of `AttributeValue`.
inline constexpr std::array<std::string_view, std::variant_size_v<AttributeValue>> attributeTypes{
    "int", "float", "bool", "string", "list_int", "list_float", "list_bool", "list_list_int"};

std::string_view attributeType(const AttributeValue& value);
/// The zero, or the empty value, of the type with that name.
Result<AttributeValue> emptyAttribute(std::string_view type);

/// As users type it: a string as it is, anything else as JSON.
std::string attributeText(const AttributeValue& value);
/// Reads `text` as a value of the type that `like` has. A list needs no brackets.
Result<AttributeValue> parseAttribute(std::string_view text, const AttributeValue& like);

} // namespace opwright::tiling

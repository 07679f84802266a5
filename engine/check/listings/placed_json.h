#pragma once

#include "core/message.h"
#include "core/source_text.h"

#include <tl/expected.hpp>

#include <cstdint>
#include <vector>

namespace opwright::check {

/// A JSON value that knows where it stands.
struct PlacedJson
{
    enum class Kind : std::uint8_t { Null, Text, Object, List, Other };

    Kind kind = Kind::Null;
    /// Of a member.
    std::string key;
    /// Of a string or an integer.
    std::string text;
    /// Of a string with its quotes, of an integer, or of the opening bracket.
    Range range;
    std::vector<PlacedJson> children;

    /// The last member of that name, as for Python. Null if there is none.
    const PlacedJson* find(std::string_view name) const;
};

struct JsonMistake
{
    Range range;
    Message message;
};

tl::expected<PlacedJson, JsonMistake> readPlacedJson(std::string_view text);

} // namespace opwright::check

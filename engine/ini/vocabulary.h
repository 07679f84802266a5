#pragma once

#include "ini/file.h"

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace opwright::ini {

enum class ValueKind : std::uint8_t {
    Text, ///< Anything; `KeyInfo::values` are suggestions.
    Boolean,
    Integer,
    Choice,
    Choices, ///< A comma list of `KeyInfo::values`.
    Dtypes,
    Formats,
    Special, ///< One rule is about this key alone.
};

struct KeyInfo
{
    std::string field;
    ValueKind kind = ValueKind::Text;
    /// For a boolean, true then false; for an integer, the least and greatest if it has bounds.
    std::vector<std::string> values;
    Message help;

    bool allows(std::string_view value) const;
};

/// A dtype or a format.
struct TypeWord
{
    /// Every release of the vendor's scripts accepts it.
    bool portable = true;
};

struct TypeWords
{
    std::map<std::string, TypeWord, std::less<>> known;
    /// Names from other frameworks, in lower case, and the word that means the same.
    std::map<std::string, std::string, std::less<>> synonyms;

    std::vector<std::string> names() const;
};

/// The keys and values of one dialect.
struct Vocabulary
{
    /// By the group's pattern, as `groupPattern` gives it.
    std::map<std::string, std::vector<KeyInfo>, std::less<>> groups;
    TypeWords dtypes;
    TypeWords formats;

    std::span<const KeyInfo> keysOf(std::string_view group) const;
    static const KeyInfo* find(std::span<const KeyInfo> keys, std::string_view field);
    const KeyInfo* find(std::string_view group, std::string_view field) const;
    /// The dtypes or formats that `key` lists; null for any other key, or none.
    const TypeWords* typeWords(const KeyInfo* key) const;
    /// Adds a key such as "opInfo.engine" or "input0.name" unless it is there, and gives it.
    KeyInfo& add(std::string_view key);
    /// The fields that a group may have.
    std::vector<std::string> fields(std::string_view group) const;
    /// Every key, with the port number or attribute name of `group` put into the patterns.
    std::vector<std::string> keysNear(std::string_view group) const;
};

const Vocabulary& builtInVocabulary(Dialect dialect);

/// The one group that stands for all of its kind: "input0" for "input3", "attr_NAME" for
/// "attr_axis". Any other group is its own pattern.
std::string_view groupPattern(std::string_view group);

/// Splits at the first dot; a key without one has no group.
std::pair<std::string_view, std::string_view> groupAndField(std::string_view key);

} // namespace opwright::ini

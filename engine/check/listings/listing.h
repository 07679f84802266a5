#pragma once

#include "core/message.h"
#include "tree/definition/definition.h"

/// The files that repeat what a definition declares. A word that a file leaves out is empty.
namespace opwright::check {

struct ListedPort
{
    tree::Word name;
    /// "required", "optional" or "dynamic".
    tree::Word paramType;
    /// As `tree::TypeList` spells them, where the file has a name that means the same.
    tree::Word dtype;
    tree::Word format;
    /// Of a prototype that spells out its dtypes.
    std::vector<std::string> allowedDtypes;
    /// The rest is of a binary.
    tree::Word index;
    tree::Word dtypeMatchMode;
    tree::Word formatMatchMode;
    /// It is built without this port, and only `name` has a place.
    bool absent = false;
};

struct ListedAttribute
{
    tree::Word name;
    /// As `tree::Attribute` spells it, where the file has a name that means the same.
    tree::Word type;
    std::optional<bool> required;
};

/// One binary, one column of an ini's lists, or a prototype.
struct ListedEntry
{
    /// Of a binary, its file.
    tree::Word name;
    std::vector<ListedPort> inputs;
    std::vector<ListedPort> outputs;
    std::vector<ListedAttribute> attributes;
    /// The operator's own code makes the key that chooses this binary, whatever its dtypes.
    bool hasOwnKey = false;

    const std::vector<ListedPort>& side(bool output) const { return output ? outputs : inputs; }
    std::vector<ListedPort>& side(bool output) { return output ? outputs : inputs; }
};

struct Listing
{
    enum class Kind : std::uint8_t { Binaries, Ini, SimplifiedKey, Prototype };

    Kind kind = Kind::Binaries;
    tree::Word opType;
    std::vector<ListedEntry> entries;
    /// The family that its path names, or "" where it serves all.
    std::string soc;
    /// False where the entries are not all that the file means to list.
    bool whole = true;
};

/// A dtype in the spelling of `tree::TypeList`; any other word stays as it is.
std::string usualDtypeWord(std::string_view word);
/// The same for the type of an attribute.
std::string usualAttributeType(std::string_view word);

} // namespace opwright::check

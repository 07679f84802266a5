#pragma once

#include "core/source_text.h"
#include "cpp/token.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

/// What an `OpDef` class declares, with the place of each fact.
namespace opwright::tree {

struct Place
{
    Source source;
    Range range;

    bool operator==(const Place&) const = default;
};

inline Place placeOf(const cpp::Token& token)
{
    return {token.source(), token.range()};
}

struct Word
{
    std::string text;
    Place place;
};

/// The argument of `DataType`, `Format` or one of their like.
struct TypeList
{
    /// As the ini spells them, as in "float16" and "ND". A name that the vendor does not have
    /// stays as written, as in "DT_FLAOT".
    std::vector<Word> items;
    /// Of the method's name; without a source where the method is not called.
    Place place;
    /// From `DataTypeList` or `FormatList`: each item goes with every combination.
    bool multiplies = false;
    /// False where the argument could not be read.
    bool known = true;

    bool given() const { return place.source != nullptr; }
};

struct Port
{
    Word name;
    /// "required", "optional", "dynamic", "virtual" or "ignore".
    std::string paramType = "required";
    TypeList dtypes;
    TypeList formats;
    TypeList unknownShapeFormats;
    TypeList binaryDtypes;
    TypeList binaryFormats;
    /// "required", "optional" or "".
    std::string valueDepend;
    bool scalar = false;
    /// The dtype, or the input whose dtype, a scalar is converted to.
    std::string toDtype;
    std::string toInput;
    /// The input whose dtypes, formats or shape it takes, or "".
    std::string follows;
    bool followsDtype = false;
    bool followsFormat = false;
    bool followsShape = false;
    /// As the ini has it, or "".
    std::string initValue;
    bool shapeDependsOnCompute = false;
    /// Where a second declaration of this name replaces the first.
    std::optional<Place> repeated;

    std::array<const TypeList*, 5> lists() const
    {
        return {&dtypes, &formats, &unknownShapeFormats, &binaryDtypes, &binaryFormats};
    }
    /// Of one of its `lists()`. The others hold formats.
    bool holdsDtypes(const TypeList& list) const
    {
        return &list == &dtypes || &list == &binaryDtypes;
    }
    bool isOptional() const { return paramType == "optional"; }
    bool isDynamic() const { return paramType == "dynamic"; }
};

struct Attribute
{
    Word name;
    /// As the ini spells it, as in "int" or "listFloat".
    std::string type = "bool";
    bool required = true;
    /// As the ini spells it.
    std::string defaultValue = "false";
    std::optional<Place> repeated;
};

struct Ports
{
    std::vector<Port> inputs;
    std::vector<Port> outputs;

    const std::vector<Port>& side(bool output) const { return output ? outputs : inputs; }
    std::vector<Port>& side(bool output) { return output ? outputs : inputs; }
    /// The inputs, then the outputs.
    std::vector<const Port*> all() const
    {
        std::vector<const Port*> ports;
        for (const bool output : {false, true}) {
            for (const Port& port : side(output))
                ports.push_back(&port);
        }
        return ports;
    }
};

/// Keys of the ini with their values, in the order they were first set.
using Settings = std::vector<std::pair<std::string, std::string>>;

/// An `OpAICoreConfig`. Its ports are merged over those of the operator.
struct ChipConfig : Ports
{
    /// A family, as in "ascend910b".
    Word soc;
    Settings settings;
};

struct Definition : Ports
{
    Word opType;
    std::vector<Attribute> attributes;
    std::vector<ChipConfig> configs;
    /// Empty unless it has an AICPU implementation.
    Settings aicpuSettings;
    std::vector<std::string> hcclGroups;
    bool setsInferShape = false;
    bool fallsBack = false;

    /// The first thing that could not be read.
    std::optional<Place> unread;
    /// False where reading stopped early, so that ports, attributes or chips may be missing.
    bool hasAllNames = true;

    bool complete() const { return !unread; }
    bool isAicpuOnly() const { return configs.empty() && !aicpuSettings.empty(); }
};

/// The port, attribute or the like of that name, or null.
template <class Items>
auto findNamed(Items& items, std::string_view name) -> decltype(items.data())
{
    for (auto& item : items) {
        if (item.name.text == name)
            return &item;
    }
    return nullptr;
}

} // namespace opwright::tree

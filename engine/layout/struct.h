#pragma once

#include "core/diagnostic.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace opwright::layout {

inline constexpr std::uint64_t maxStructBytes = std::uint64_t{64} << 20U;
/// With those of its nested structs, each time they occur.
inline constexpr std::size_t maxStructFields = 100'000;

enum class Form : std::uint8_t { Macro, Plain };

/// The two ways to place a macro struct's fields. For a plain struct both are the compiler's.
enum class Rule : std::uint8_t {
    Packed, ///< What a compiler makes of the generated `#pragma pack(push, 8)` struct.
    Host,   ///< What the macros send: nested structs and the size align to 8.
};

template <class T>
struct PerRule
{
    T packed{};
    T host{};

    T& operator[](Rule rule) { return rule == Rule::Host ? host : packed; }
    const T& operator[](Rule rule) const { return rule == Rule::Host ? host : packed; }
};

enum class Encoding : std::uint8_t { Signed, Unsigned, Bool, Float, BFloat };

struct Scalar
{
    Encoding encoding = Encoding::Unsigned;
    std::uint8_t size = 1;

    bool operator==(const Scalar&) const = default;
};

struct Struct;
using StructPtr = std::shared_ptr<const Struct>;

/// A scalar or a struct, or an array of either.
struct Type
{
    /// Meaningful where `nested` is null.
    Scalar scalar;
    StructPtr nested;
    /// Outermost first.
    std::vector<std::uint64_t> dimensions;
    /// Written with keywords or a standard name, and not through an alias or an enum.
    bool builtIn = false;

    /// Of elements; held at just over `maxStructBytes`.
    std::uint64_t count() const;
};

/// Why a size is not known.
struct Gap
{
    enum class Kind : std::uint8_t {
        Unknown,   ///< Something is not defined, or is C++ that is not modelled.
        Invalid,   ///< No compiler would accept it, or it is past a limit.
        Parameter, ///< A template's parameter, which has a value only in an instance.
    };

    /// The type, constant or macro at fault.
    std::string name;
    Message message;
    Kind kind = Kind::Unknown;
    Source source;
    Range range;
};

struct Extent
{
    /// Unknown from the first field whose type is unknown.
    std::optional<std::uint64_t> offset;
    std::optional<std::uint64_t> size;
    std::uint64_t align = 1;
    /// Of a bit-field, whose `offset` and `size` are those of the bytes that it touches: its lowest
    /// bit in the first of them, and its width. Else both are 0.
    std::uint8_t firstBit = 0;
    std::uint8_t bits = 0;

    /// "?" where it is not known; for a bit-field as in "4:3" (byte and bit) and "5b".
    std::string offsetText() const;
    std::string sizeText() const;
    /// With its offset counted from outside the struct that begins at `start`.
    Extent within(std::optional<std::uint64_t> start) const;
    bool operator==(const Extent&) const = default;
};

struct Field
{
    /// The tiling macro that declares it.
    enum class Macro : std::uint8_t { None, Value, Array, Struct };

    std::string name;
    /// As written, without array lengths.
    std::string typeName;
    /// The array lengths as written.
    std::vector<std::string> lengths;
    /// Absent where a `Gap` says why.
    std::optional<Type> type;
    Source source;
    /// Its whole declaration.
    Range range;
    PerRule<Extent> extent;
    /// From `alignas`; 0 without.
    std::uint64_t requestedAlign = 0;
    bool packedAttribute = false;
    bool inherited = false;
    Macro macro = Macro::None;
    std::optional<std::uint8_t> bitWidth;
    /// It is a member of this union, or of an anonymous one in this struct.
    bool inUnion = false;

    /// As in "int64_t[8]" or "int:3", and the "[8]". Lengths are evaluated, or else abridged.
    std::string typeText() const;
    std::string lengthsText() const;
    const Struct* nested() const { return type ? type->nested.get() : nullptr; }
};

/// What a compiler takes into account besides the fields.
struct Traits
{
    /// Null for a base that is unknown.
    std::vector<StructPtr> bases;
    /// From `#pragma pack` and `alignas`; 0 without.
    std::uint64_t pack = 0;
    std::uint64_t requestedAlign = 0;
    bool packedAttribute = false;
    /// No derived struct may use its tail padding.
    bool plainOldData = true;
    /// Something that is not modelled, such as an attribute, decides where its fields lie.
    bool opaque = false;
    bool polymorphic = false;
    bool isUnion = false;
    /// Something unknown may lie after this many of its own members.
    std::optional<std::size_t> certainFields;
    /// Its own members as written, if one of them has no name. Its fields then have those of an
    /// anonymous union or struct in its place, and nothing for an unnamed bit-field.
    std::vector<Field> members;
};

struct Struct
{
    /// Unqualified.
    std::string name;
    /// As in "optiling" or "Outer::Inner".
    std::string scope;
    Form form = Form::Plain;
    Source source;
    Range range;
    Range nameRange;
    /// Inherited ones first.
    std::vector<Field> fields;
    Traits traits;
    /// Its size and alignment; the offset is 0.
    PerRule<Extent> extent;
    /// Where a derived struct's fields may begin.
    std::uint64_t dataSize = 0;
    /// Fields at all depths, and levels of nesting.
    std::size_t treeSize = 0;
    int treeDepth = 1;
    std::vector<Gap> gaps;

    bool complete() const { return gaps.empty(); }
    std::string qualifiedName() const;
    int line() const { return source->position(nameRange.begin).line; }
    /// Written with the macros, or named like tiling data.
    bool isTilingData() const;
    /// The rule by which a nested struct is laid out when this one is laid out by `rule`.
    Rule innerRule(Rule rule) const { return form == Form::Macro ? rule : Rule::Packed; }
    /// Its members as written, without inherited ones.
    std::vector<Field> ownMembers() const;
    /// The bytes that none of its fields touches, in order, as far as offsets are known.
    std::vector<Range> holes(Rule rule) const;
    /// Those at any depth, but not inside the members of a union. It must be complete.
    std::uint64_t padding(Rule rule) const;
};

/// Says where and why a struct that is not complete has no size.
Message incompleteMessage(const Struct& target);
/// "packed" or "host".
std::string_view ruleName(Rule rule);
/// The standard name of a scalar, as in "uint16_t".
std::string scalarName(Scalar scalar);
/// As in "[2][8]".
std::string dimensionsText(const std::vector<std::uint64_t>& dimensions);
/// An offset or a size, or "?" where it is not known.
std::string knownText(std::optional<std::uint64_t> number);

} // namespace opwright::layout

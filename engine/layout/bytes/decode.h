#pragma once

#include "layout/bytes/value.h"

namespace opwright::layout {

/// Of `Slot`s in one struct, where each element of an array of structs has its own.
inline constexpr std::size_t maxSlots = 200'000;
/// Of a struct to decode, and of the bytes given for it.
inline constexpr std::size_t maxDecodedBytes = std::size_t{4} << 20U;

/// A scalar or an array of scalars, anywhere inside a struct.
struct Slot
{
    /// As in "rows", "cube.M" or "parts[2].size".
    std::string name;
    std::uint64_t offset = 0;
    Scalar scalar;
    /// Empty for a scalar.
    std::vector<std::uint64_t> dimensions;
    std::uint64_t count = 1;
    /// Of a bit-field: its lowest bit in the byte at `offset`, and its width. Else both are 0.
    std::uint8_t firstBit = 0;
    std::uint8_t bits = 0;

    bool isArray() const { return !dimensions.empty(); }
    std::uint64_t size() const
    {
        return bits > 0 ? (firstBit + bits + 7U) / 8 : count * scalar.size;
    }
    /// As in "int64_t[8]" or "uint8_t:3".
    std::string typeText() const;
    /// Of an element, as `Extent::offsetText` gives it.
    std::string offsetText(std::uint64_t index = 0) const;
};

/// In the order of the fields, with every member of a union. Fails for a struct that is incomplete.
Result<std::vector<Slot>> slotsOf(const Struct& target, Rule rule = Rule::Host);
/// The same for the fields whose place is known, which in an incomplete struct are the leading
/// ones.
Result<std::vector<Slot>> knownSlotsOf(const Struct& target, Rule rule = Rule::Host);
/// The size of a struct or, of an incomplete one, the end of those fields.
std::uint64_t knownSize(const Struct& target, Rule rule = Rule::Host);

/// Tiling bytes, and where they lie in the struct.
struct Bytes
{
    std::string data;
    /// The struct's offset of the first byte: positive where leading words were left out,
    /// negative where something else comes before the struct.
    std::int64_t start = 0;
};

/// One for each element; absent where the bytes do not hold it in full.
using Values = std::vector<std::optional<Number>>;

/// The element `index` of a slot, from bytes that begin with the struct.
std::optional<Number> valueOf(const Slot& slot, std::string_view bytes, std::uint64_t index = 0);
Values valuesOf(const Slot& slot, const Bytes& bytes);
/// As in "3" or "1, 2, ?".
std::string valuesText(const Values& values);

/// Sets a slot's elements, from `first` on, to the numbers in `text`; "?" leaves one as it is.
/// `bytes` grow with zeros if they end too early, and stay as they were on failure.
Result<> assign(const Slot& slot, std::string_view text, Bytes& bytes, std::uint64_t first = 0);
/// The same for `name=value` or `name[index]=value`.
Result<> assign(const std::vector<Slot>& slotList, std::string_view assignment, Bytes& bytes);

/// The elements of a slot whose bytes differ, or that only one of the two holds.
std::vector<std::uint64_t> differingElements(const Slot& slot, const Bytes& first,
                                             const Bytes& second);

} // namespace opwright::layout

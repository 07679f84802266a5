#pragma once

#include "layout/struct.h"

namespace opwright::layout {

/// A struct as one rule lays it out.
struct Side
{
    const Struct* target = nullptr;
    Rule rule = Rule::Host;
};

struct ComparedField
{
    enum class Change : std::uint8_t { Same, Moved, Resized, Retyped, OnlyLeft, OnlyRight };

    /// Nested names are joined by ".".
    std::string name;
    /// Null on the side that lacks it.
    const Field* left = nullptr;
    const Field* right = nullptr;
    /// Offsets count from the start of the outermost struct.
    Extent leftExtent;
    Extent rightExtent;
    Change change = Change::Same;

    /// Both sides have it, in different bytes.
    bool displaced() const { return change == Change::Moved || change == Change::Resized; }
};

/// Valid as long as the two structs are.
struct Comparison
{
    /// Matched by name, in the order of the left side. Nested structs that differ are followed
    /// by their own fields.
    std::vector<ComparedField> fields;
    /// The first that is displaced.
    std::optional<std::size_t> firstMoved;
    /// The same fields in the same bytes, and the same size.
    bool identical = true;
};

Comparison compare(Side left, Side right);
/// Identical by both rules.
bool sameLayouts(const Struct& first, const Struct& second);
/// Its packed and host layouts differ in an offset or in size.
bool rulesDiffer(const Struct& target);
/// They differ in more than the padding at its end.
bool rulesDisplaceFields(const Struct& target);

/// As in "moved" or "only-left".
std::string_view changeName(ComparedField::Change change);

} // namespace opwright::layout

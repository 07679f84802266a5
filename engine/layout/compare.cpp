#include "layout/compare.h"

#include <algorithm>
#include <array>
#include <span>
#include <unordered_map>

namespace opwright::layout {
namespace {

using Change = ComparedField::Change;

/// A side, somewhere inside the outermost struct.
struct Level
{
    Side side;
    std::optional<std::uint64_t> start = 0;

    Extent extentOf(const Field* field) const
    {
        return field != nullptr ? field->extent[side.rule].within(start) : Extent{};
    }
    Level inside(const Field& field) const
    {
        return {{field.nested(), side.target->innerRule(side.rule)}, extentOf(&field).offset};
    }
};

std::optional<std::uint64_t> bitPositionOf(const Extent& extent)
{
    return extent.offset ? std::optional(*extent.offset * 8 + extent.firstBit) : std::nullopt;
}

std::optional<std::uint64_t> bitCountOf(const Extent& extent)
{
    if (extent.bits > 0)
        return extent.bits;
    return extent.size ? std::optional(*extent.size * 8) : std::nullopt;
}

Change changeOf(const ComparedField& row)
{
    if (row.left == nullptr || row.right == nullptr)
        return row.left != nullptr ? Change::OnlyLeft : Change::OnlyRight;
    const auto differ = [](auto first, auto second) { return first && second && first != second; };
    if (differ(bitPositionOf(row.leftExtent), bitPositionOf(row.rightExtent)))
        return Change::Moved;
    if (differ(bitCountOf(row.leftExtent), bitCountOf(row.rightExtent)))
        return Change::Resized;
    const std::optional<Type>& left = row.left->type;
    const std::optional<Type>& right = row.right->type;
    const bool same = !left || !right
        || (left->nested ? right->nested != nullptr
                         : !right->nested && left->scalar == right->scalar);
    return same ? Change::Same : Change::Retyped;
}

/// For each of `fields`, the index of its namesake in `others`. Repeated names pair off in order.
std::vector<std::optional<std::size_t>> partnersOf(const std::vector<Field>& fields,
                                                   const std::vector<Field>& others)
{
    std::unordered_map<std::string_view, std::vector<std::size_t>> waiting;
    for (std::size_t i = others.size(); i-- > 0;)
        waiting[others[i].name].push_back(i);
    std::vector<std::optional<std::size_t>> partners(fields.size());
    for (std::size_t i = 0; i < fields.size(); ++i) {
        if (std::vector<std::size_t>& namesakes = waiting[fields[i].name]; !namesakes.empty()) {
            partners[i] = namesakes.back();
            namesakes.pop_back();
        }
    }
    return partners;
}

/// The rows of two nested structs say no more than that the one begins elsewhere.
bool movedAsAWhole(std::span<const ComparedField> rows, const Level& left, const Level& right)
{
    return std::ranges::all_of(rows, [&](const ComparedField& row) {
        return row.change == Change::Same
            || (row.change == Change::Moved
                && bitCountOf(row.leftExtent) == bitCountOf(row.rightExtent)
                && row.leftExtent.firstBit == row.rightExtent.firstBit
                && *row.leftExtent.offset - *left.start == *row.rightExtent.offset - *right.start);
    });
}

void compareLevels(const Level& left, const Level& right, const std::string& prefix,
                   std::vector<ComparedField>& rows)
{
    const auto add = [&](const Field* first, const Field* second) {
        ComparedField row{prefix + (first != nullptr ? first : second)->name, first, second,
                          left.extentOf(first), right.extentOf(second)};
        row.change = changeOf(row);
        rows.push_back(std::move(row));
    };
    const std::vector<Field>& fields = left.side.target->fields;
    const std::vector<Field>& others = right.side.target->fields;
    const auto partners = partnersOf(fields, others);
    const auto partnersOfOthers = partnersOf(others, fields);
    std::size_t shown = 0;
    const auto addUnmatchedBefore = [&](std::size_t end) {
        for (; shown < end; ++shown) {
            if (!partnersOfOthers[shown])
                add(nullptr, &others[shown]);
        }
    };

    for (std::size_t i = 0; i < fields.size(); ++i) {
        const Field& field = fields[i];
        const Field* other = partners[i] ? &others[*partners[i]] : nullptr;
        addUnmatchedBefore(partners[i].value_or(0));
        add(&field, other);
        if (other == nullptr || field.nested() == nullptr || other->nested() == nullptr)
            continue;
        const std::size_t first = rows.size();
        const Level inner = left.inside(field);
        const Level otherInner = right.inside(*other);
        compareLevels(inner, otherInner, prefix + field.name + '.', rows);
        if (movedAsAWhole(std::span(rows).subspan(first), inner, otherInner))
            rows.resize(first);
    }
    addUnmatchedBefore(others.size());
}

} // namespace

Comparison compare(Side left, Side right)
{
    Comparison comparison;
    compareLevels({left}, {right}, {}, comparison.fields);
    const std::vector<ComparedField>& rows = comparison.fields;
    if (const auto moved = std::ranges::find_if(rows, &ComparedField::displaced);
        moved != rows.end())
        comparison.firstMoved = moved - rows.begin();
    comparison.identical =
        left.target->extent[left.rule].size == right.target->extent[right.rule].size
        && std::ranges::count(rows, Change::Same, &ComparedField::change) == std::ssize(rows);
    return comparison;
}

bool sameLayouts(const Struct& first, const Struct& second)
{
    return compare({&first, Rule::Packed}, {&second, Rule::Packed}).identical
        && compare({&first, Rule::Host}, {&second, Rule::Host}).identical;
}

bool rulesDiffer(const Struct& target)
{
    return target.extent.packed.size != target.extent.host.size || rulesDisplaceFields(target);
}

bool rulesDisplaceFields(const Struct& target)
{
    return std::ranges::any_of(target.fields, [](const Field& field) {
        return field.extent.packed.offset != field.extent.host.offset
            || field.extent.packed.size != field.extent.host.size;
    });
}

std::string_view changeName(ComparedField::Change change)
{
    constexpr std::array<std::string_view, 6> names{"same",    "moved",     "resized",
                                                    "retyped", "only-left", "only-right"};
    return names.at(static_cast<std::size_t>(change));
}

} // namespace opwright::layout

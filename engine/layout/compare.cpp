#include "layout/compare.h"

#include <algorithm>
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
        Extent extent = field != nullptr ? field->extent[side.rule] : Extent{};
        extent.offset =
            start && extent.offset ? std::optional(*start + *extent.offset) : std::nullopt;
        return extent;
    }
    Level inside(const Field& field) const
    {
        return {{field.nested(), side.target->innerRule(side.rule)}, extentOf(&field).offset};
    }
};

Change changeOf(const ComparedField& row)
{
    if (row.left == nullptr || row.right == nullptr)
        return row.left != nullptr ? Change::OnlyLeft : Change::OnlyRight;
    const auto differ = [](auto first, auto second) { return first && second && first != second; };
    if (differ(row.leftExtent.offset, row.rightExtent.offset))
        return Change::Moved;
    if (differ(row.leftExtent.size, row.rightExtent.size))
        return Change::Resized;
    const std::optional<Type>& left = row.left->type;
    const std::optional<Type>& right = row.right->type;
    const bool same = !left || !right
        || (left->nested ? right->nested != nullptr
                         : !right->nested && left->scalar == right->scalar);
    return same ? Change::Same : Change::Retyped;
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
    const std::vector<Field>& others = right.side.target->fields;
    std::unordered_map<std::string_view, int> leftNames;
    std::unordered_map<std::string_view, std::vector<std::size_t>> waiting;
    for (const Field& field : left.side.target->fields)
        ++leftNames[field.name];
    std::vector<bool> unmatched(others.size());
    for (std::size_t i = 0; i < others.size(); ++i)
        unmatched[i] = leftNames[others[i].name]-- <= 0;
    for (std::size_t i = others.size(); i-- > 0;) {
        if (!unmatched[i])
            waiting[others[i].name].push_back(i);
    }
    std::size_t shown = 0;
    const auto addUnmatchedBefore = [&](std::size_t end) {
        for (; shown < end; ++shown) {
            if (unmatched[shown])
                add(nullptr, &others[shown]);
        }
    };

    for (const Field& field : left.side.target->fields) {
        std::vector<std::size_t>& matches = waiting[field.name];
        const Field* other = matches.empty() ? nullptr : &others[matches.back()];
        if (other != nullptr) {
            addUnmatchedBefore(matches.back());
            matches.pop_back();
        }
        add(&field, other);
        if (other == nullptr || field.nested() == nullptr || other->nested() == nullptr)
            continue;
        const std::size_t first = rows.size();
        const Level inner = left.inside(field);
        const Level otherInner = right.inside(*other);
        compareLevels(inner, otherInner, prefix + field.name + '.', rows);
        // Where the nested struct only moved as a whole, its own row says it all.
        const auto alike = [&](const ComparedField& row) {
            return row.change == Change::Same
                || (row.change == Change::Moved && row.leftExtent.size == row.rightExtent.size
                    && *row.leftExtent.offset - *inner.start
                        == *row.rightExtent.offset - *otherInner.start);
        };
        if (std::all_of(rows.begin() + std::ptrdiff_t(first), rows.end(), alike))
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
    return target.extent.packed.size != target.extent.host.size
        || std::ranges::any_of(target.fields, [](const Field& field) {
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

#include "layout/reorder.h"

#include "core/text.h"
#include "layout/placement.h"
#include "layout/source/tiling_macros.h"

#include <algorithm>

namespace opwright::layout {
namespace {

/// A field's lines, with the comment lines above, if it has them to itself.
std::optional<Range> ownLines(const Field& field, const Struct& target)
{
    const SourceText& source = *target.source;
    if (field.source != target.source || !target.range.contains(field.range.begin))
        return std::nullopt;
    int first = source.position(field.range.begin).line;
    const std::size_t end = source.line(source.position(field.range.end).line).end;
    const std::string_view after = trimmed(source.slice({field.range.end, end}));
    const bool onlyComment = after.empty() || after.starts_with("//")
        || (after.starts_with("/*") && after.find("*/") == after.size() - 2);
    if (!onlyComment
        || !trimmed(source.slice({source.line(first).begin, field.range.begin})).empty())
        return std::nullopt;
    while (first > 1 && trimmed(source.slice(source.line(first - 1))).starts_with("//"))
        --first;
    return Range{source.line(first).begin, end};
}

std::optional<std::string> withLinesMoved(const Struct& target, const std::vector<Field>& order)
{
    const SourceText& source = *target.source;
    std::string text;
    std::size_t copied = target.range.begin;
    const std::vector<Field> members = target.ownMembers();
    for (std::size_t i = 0; i < order.size(); ++i) {
        const std::optional<Range> place = ownLines(members[i], target);
        const std::optional<Range> moved = ownLines(order[i], target);
        if (!place || !moved || place->begin < copied || place->end > target.range.end)
            return std::nullopt;
        // A field must not cross a directive, an access specifier or a constant that it needs.
        const std::string_view between = source.slice({copied, place->begin});
        if (!text.empty() && between.find_first_of("#:;") != std::string_view::npos)
            return std::nullopt;
        text.append(between).append(source.slice(*moved));
        copied = place->end;
    }
    return text.append(source.slice({copied, target.range.end}));
}

std::string declarationOf(const Field& field, Form form)
{
    if (form == Form::Plain) {
        const std::string align =
            field.requestedAlign == 0 ? "" : formatted("alignas({}) ", field.requestedAlign);
        const Struct* nested = field.nested();
        const std::string_view type = nested != nullptr && nested->name.empty()
            ? nested->source->slice(nested->range)
            : field.typeName;
        return formatted("{}{}{}{}{};", align, type, field.name.empty() ? "" : " ", field.name,
                         field.bitWidth ? formatted(" : {}", int{*field.bitWidth})
                                        : field.lengthsText());
    }
    if (!field.lengths.empty())
        return formatted("{}({}, {}, {});", arrayMacro, field.typeName, field.lengths[0],
                         field.name);
    return formatted("{}({}, {});", field.macro == Field::Macro::Struct ? structMacro : fieldMacro,
                     field.typeName, field.name);
}

/// What opens a plain struct, with its name even where a `typedef` or an alias gives it that.
std::string headOf(const Struct& target)
{
    const std::string_view original = target.source->slice(target.range);
    const std::size_t brace = original.find('{');
    if (brace == std::string_view::npos || target.nameRange.begin > target.range.begin + brace)
        return formatted("struct {} {{", target.name);
    return std::string(original.substr(0, brace + 1));
}

std::string writtenAfresh(const Struct& target)
{
    const bool macro = target.form == Form::Macro;
    std::string text = macro ? formatted("{}({})", beginMacro, target.name) : headOf(target);
    for (const Field& field : target.ownMembers())
        text += "\n    " + declarationOf(field, target.form);
    return text.append("\n").append(macro ? endMacro : "}");
}

} // namespace

std::optional<Reordering> smallerOrder(const Struct& target)
{
    // An array without a length must stay last, and an unnamed bit-field pads on purpose.
    const auto fixed = [](const Field& field) {
        return field.type->count() == 0 || (field.bitWidth && field.name.empty());
    };
    if (!target.complete() || target.traits.isUnion || target.padding(Rule::Host) == 0)
        return std::nullopt;
    Struct sorted = target;
    sorted.fields = target.ownMembers();
    if (std::ranges::any_of(sorted.fields, fixed))
        return std::nullopt;
    // Bit-fields of one alignment come last of it and together, so that they share their bytes.
    std::ranges::stable_sort(sorted.fields, std::greater(), [](const Field& field) {
        return std::pair(field.extent.host.align, !field.bitWidth);
    });
    placeFields(sorted);
    if (!sorted.complete() || sorted.extent.host.size >= target.extent.host.size)
        return std::nullopt;
    const std::optional<std::string> moved = withLinesMoved(target, sorted.ownMembers());
    return Reordering{*sorted.extent.host.size, moved ? *moved : writtenAfresh(sorted),
                      moved.has_value()};
}

} // namespace opwright::layout

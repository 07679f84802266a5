#include "app/cli/layout/struct_report.h"

#include "app/cli/layout/layout_commands.h"
#include "app/cli/table.h"
#include "core/text.h"
#include "layout/compare.h"
#include "layout/reorder.h"
#include "layout/rows.h"

namespace opwright::cli {
namespace {

using layout::Rule;
using layout::Struct;

std::string_view structFormName(const Struct& target)
{
    return target.form == layout::Form::Macro ? "macro" : "plain";
}

std::string summaryLine(const Struct& target, Rule rule, std::string_view title)
{
    if (!target.complete())
        return formatted("  {}: incomplete\n", title);
    return formatted("  {}: size {}, align {}, padding {}\n", title, *target.extent[rule].size,
                     target.extent[rule].align, target.padding(rule));
}

std::string fieldTable(const Struct& target, Rule rule)
{
    TextRows cells{{"offset", "size", "type", "name"}};
    for (const layout::Row& row : rowsOf(target, rule)) {
        const std::string indent(2 * std::size_t(row.depth), ' ');
        cells.push_back(
            {row.extent.offsetText(), row.extent.sizeText(),
             indent + (row.field != nullptr ? abridged(row.field->typeText()) : "(padding)"),
             row.field != nullptr && row.field->inUnion ? row.path + " (union)" : row.path});
    }
    return alignedText(cells, {layoutTableIndent, {0, 1}});
}

/// One table serves both layouts unless a field lies differently.
std::string layoutsText(const Struct& target)
{
    if (!rulesDiffer(target))
        return summaryLine(target, Rule::Packed, "packed and host")
            + fieldTable(target, Rule::Packed);
    return summaryLine(target, Rule::Packed, "packed")
        + (rulesDisplaceFields(target) ? fieldTable(target, Rule::Packed) : "")
        + summaryLine(target, Rule::Host, "host") + fieldTable(target, Rule::Host);
}

std::string reorderedText(const Struct& target)
{
    if (const std::optional<layout::Reordering> order = smallerOrder(target))
        return formatted("  reordered: size {}\n{};\n", order->size, order->text);
    return target.complete() ? "  reordered: no smaller\n" : "";
}

Json knownOrNull(std::optional<std::uint64_t> number)
{
    return number ? Json(*number) : Json();
}

Json fieldsJson(const Struct& target, Rule rule)
{
    Json fields = Json::array();
    for (const layout::Field& field : target.fields) {
        Json& entry = fields.emplace_back(Json::object());
        entry.get_ref<Json::object_t&>().reserve(4);
        entry["name"] = field.name;
        entry["type"] = field.typeText();
        entry["offset"] = knownOrNull(field.extent[rule].offset);
        entry["size"] = knownOrNull(field.extent[rule].size);
        if (const layout::Extent& extent = field.extent[rule]; extent.bits > 0) {
            entry["bitOffset"] = extent.offset ? Json(extent.firstBit) : Json();
            entry["bitWidth"] = extent.bits;
        }
        if (field.inUnion)
            entry["union"] = true;
        if (const Struct* nested = field.nested())
            entry["members"] = fieldsJson(*nested, target.innerRule(rule));
    }
    return fields;
}

} // namespace

std::string structText(const Struct& target, bool reorder)
{
    return formatted("{} ({}) {}:{}\n{}{}\n", target.qualifiedName(), structFormName(target),
                     target.source->path(), target.line(), layoutsText(target),
                     reorder ? reorderedText(target) : "");
}

Json structJson(const Struct& target)
{
    Json entry{{"file", target.source->path()},
               {"line", target.line()},
               {"name", target.name},
               {"scope", target.scope},
               {"form", structFormName(target)},
               {"complete", target.complete()},
               {"missing", Json::array()}};
    for (const layout::Gap& gap : target.gaps)
        entry["missing"].push_back(gap.name);
    entry.get_ref<Json::object_t&>().reserve(entry.size() + 3);
    for (const Rule rule : {Rule::Packed, Rule::Host}) {
        Json& side = entry[std::string(ruleName(rule))];
        side["size"] = knownOrNull(target.extent[rule].size);
        side["align"] = target.complete() ? Json(target.extent[rule].align) : Json();
        side["padding"] = target.complete() ? Json(target.padding(rule)) : Json();
        side["fields"] = fieldsJson(target, rule);
    }
    if (const std::optional<layout::Reordering> order = smallerOrder(target))
        entry["reordered"] = {{"size", order->size}, {"source", order->text}};
    return entry;
}

} // namespace opwright::cli

#include "layout/rows.h"

#include "core/text.h"

#include <algorithm>

namespace opwright::layout {
namespace {

void addRows(const Struct& target, Rule rule, const Row& outer, int parent, std::vector<Row>& rows)
{
    const std::optional<std::uint64_t> start = outer.extent.offset;
    const std::vector<Range> holes = start ? target.holes(rule) : std::vector<Range>();
    auto hole = holes.begin();
    const auto padUpTo = [&](std::optional<std::uint64_t> offset) {
        for (; hole != holes.end() && hole->end <= offset; ++hole)
            rows.push_back(
                {nullptr, {}, {*start + hole->begin, hole->size()}, outer.depth + 1, parent});
    };
    for (const Field& field : target.fields) {
        const Extent& extent = field.extent[rule];
        padUpTo(extent.offset);
        const Row row{&field, (parent < 0 ? "" : outer.path + '.') + field.name,
                      extent.within(start), outer.depth + 1, parent};
        rows.push_back(row);
        if (field.nested() != nullptr && field.type->count() > 0)
            addRows(*field.nested(), target.innerRule(rule), row, int(rows.size()) - 1, rows);
    }
    padUpTo(target.extent[rule].size);
}

} // namespace

std::vector<Row> rowsOf(const Struct& target, Rule rule)
{
    std::vector<Row> rows;
    addRows(target, rule, {.extent = {.offset = 0}, .depth = -1}, -1, rows);
    return rows;
}

std::string tableCsv(const Struct& target, Rule rule)
{
    const auto cell = [](std::optional<std::uint64_t> n) { return n ? std::to_string(*n) : ""; };
    const std::vector<Row> rows = rowsOf(target, rule);
    const bool hasBits =
        std::ranges::any_of(rows, [](const Row& row) { return row.extent.bits > 0; });
    std::string text =
        hasBits ? "offset,size,type,name,bitOffset,bitWidth\n" : "offset,size,type,name\n";
    for (const Row& row : rows) {
        const Extent& extent = row.extent;
        text += formatted("{},{},{},{}", cell(extent.offset), cell(extent.size),
                          row.field != nullptr ? csvText(row.field->typeText()) : "padding",
                          csvText(row.path));
        if (extent.bits > 0)
            text +=
                formatted(",{},{}\n", extent.offset ? cell(extent.firstBit) : "", int{extent.bits});
        else
            text += hasBits ? ",,\n" : "\n";
    }
    return text;
}

} // namespace opwright::layout

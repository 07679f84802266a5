#include "layout/rows.h"

#include "core/text.h"

namespace opwright::layout {
namespace {

void addRows(const Struct& target, Rule rule, const Row& outer, int parent, std::vector<Row>& rows)
{
    const std::optional<std::uint64_t> start = outer.extent.offset;
    std::uint64_t end = 0;
    const auto padUpTo = [&](std::optional<std::uint64_t> offset) {
        if (start && offset > end)
            rows.push_back({nullptr, {}, {*start + end, *offset - end}, outer.depth + 1, parent});
    };
    for (const Field& field : target.fields) {
        const Extent& extent = field.extent[rule];
        padUpTo(extent.offset);
        end = extent.offset.value_or(0) + extent.size.value_or(0);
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
    std::string text = "offset,size,type,name\n";
    for (const Row& row : rowsOf(target, rule)) {
        text += formatted("{},{},{},{}\n", cell(row.extent.offset), cell(row.extent.size),
                          row.field != nullptr ? csvText(row.field->typeText()) : "padding",
                          csvText(row.path));
    }
    return text;
}

} // namespace opwright::layout

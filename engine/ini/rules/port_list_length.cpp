#include "ini/context.h"
#include "ini/port_grid.h"

#include <algorithm>

namespace opwright::ini {
namespace {

/// Blames the lists of one port that differ from most of the operator's.
void reportOddLists(Context& context, std::span<const PortRow> rows, std::size_t usual)
{
    const auto agreeing =
        std::ranges::find(rows, usual, [](const PortRow& row) { return row.cells.size(); });
    const PortRow& right = agreeing != rows.end() ? *agreeing : rows.front();
    for (const PortRow& row : rows) {
        if (row.cells.size() != right.cells.size())
            context.report(*row.entry, row.entry->meant,
                           Message::tr("the lists of '{}' differ in length: {} has {}, {} has {}",
                                       abridged(row.port->name), right.entry->field(),
                                       right.cells.size(), row.entry->field(), row.cells.size()));
    }
}

/// Spares nearly every operator the cost of a grid.
bool isEven(const Group& port)
{
    std::ptrdiff_t commas = -1;
    for (const std::string_view field : {"dtype", "format", "unknownshape_format"}) {
        const Entry* entry = port.find(field);
        if (entry == nullptr || entry->meant.empty())
            continue;
        const std::ptrdiff_t count = std::ranges::count(entry->meant, ',');
        if (commas >= 0 && count != commas)
            return false;
        commas = count;
    }
    return true;
}

void checkPortListLength(Context& context)
{
    for (const Operator& op : context.file.operators) {
        if (context.ascii && std::ranges::all_of(op.groups, isEven))
            continue;
        PortGrid grid = portGrid(op, Dialect::AiCore);
        // `type` is a key of AICPU files, which the script passes on unchecked.
        std::erase_if(grid.rows, [](const PortRow& row) { return row.entry->field() == "type"; });
        for (std::span<const PortRow> rest = grid.rows; !rest.empty();)
            reportOddLists(context, takePort(rest), grid.combinations);
    }
}

} // namespace

extern const Check portListLengthCheck = {
    .rule = {.name = "port-list-length",
             .severity = Severity::Error,
             .summary = "A port's `dtype`, `format` and `unknownshape_format` differ in length.",
             .reason = "The lists pair up by position. The vendor's script fails the build on "
                       "the first two, and a short `unknownshape_format` leaves a combination "
                       "without a format.",
             .remedy = "Give each dtype its format. The window's Ports view shows where a list "
                       "ends."},
    .dialects = {Dialect::AiCore},
    .example = "[Add]\n"
               "input0.name=x\n"
               "input0.paramType=required\n"
               "input0.dtype=float16,float\n"
               "input0.format=ND\n",
    .run = checkPortListLength,
};

} // namespace opwright::ini

#include "ini/port_grid.h"

#include <algorithm>
#include <map>

namespace opwright::ini {

PortGrid portGrid(const Operator& op, Dialect dialect)
{
    PortGrid grid;
    for (const Group* port : op.ports()) {
        for (const std::string_view field : {"dtype", "type", "format", "unknownshape_format"}) {
            if (std::vector<std::string_view> cells = port->items(field); !cells.empty())
                grid.rows.push_back({port, port->find(field), std::move(cells)});
        }
    }
    if (dialect != Dialect::AiCore)
        return grid;
    std::map<std::size_t, std::size_t> votes;
    for (const PortRow& row : grid.rows)
        ++votes[row.cells.size()];
    for (const PortRow& row : grid.rows) {
        if (votes[row.cells.size()] > votes[grid.combinations])
            grid.combinations = row.cells.size();
    }
    return grid;
}

std::span<const PortRow> takePort(std::span<const PortRow>& rows)
{
    const std::span port(rows.begin(), std::ranges::find_if(rows, [&](const PortRow& row) {
                             return row.port != rows.front().port;
                         }));
    rows = rows.subspan(port.size());
    return port;
}

bool haveOneLength(std::span<const PortRow> rows)
{
    return std::ranges::all_of(
        rows, [&](const PortRow& row) { return row.cells.size() == rows.front().cells.size(); });
}

} // namespace opwright::ini

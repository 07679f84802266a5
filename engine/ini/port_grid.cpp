#include "ini/port_grid.h"

#include <map>

namespace opwright::ini {

PortGrid portGrid(const Operator& op, Dialect dialect)
{
    PortGrid grid;
    std::map<std::size_t, std::size_t> votes;
    for (const Group* port : op.ports()) {
        const std::size_t first = grid.rows.size();
        for (const std::string_view field : {"dtype", "type", "format", "unknownshape_format"}) {
            if (std::vector<std::string_view> cells = port->items(field); !cells.empty())
                grid.rows.push_back({port, port->find(field), std::move(cells)});
        }
        if (dialect != Dialect::AiCore || grid.rows.size() == first)
            continue;
        const std::size_t length = grid.rows[first].cells.size();
        if (++votes[length] > votes[grid.combinations])
            grid.combinations = length;
    }
    return grid;
}

} // namespace opwright::ini

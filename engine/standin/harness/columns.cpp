#include "columns.h"

#include "standin/protocol/wire.h"

namespace standin {
namespace {

using PortList = std::list<ops::OpParamDef>;
using Side = ops::Choices ops::OpParamDef::*;

/// Where the chain of `Follow` calls from `port` ends; null where it follows nothing on that side.
const ops::OpParamDef* leaderOf(const ops::OpParamDef& port, const PortList& inputs, Side side)
{
    const ops::FollowType wanted =
        side == &ops::OpParamDef::dtypes ? ops::FollowType::DTYPE : ops::FollowType::FORMAT;
    const ops::OpParamDef* leader = nullptr;
    const ops::OpParamDef* follower = &port;
    // No longer than the inputs are many, so that a ring ends.
    for (size_t step = 0; step < inputs.size(); ++step) {
        const ops::OpParamDef* next = findNamed(inputs, follower->followed);
        if (next == nullptr
            || (follower->follows != ops::FollowType::ALL && follower->follows != wanted))
            break;
        leader = follower = next;
    }
    return leader != &port ? leader : nullptr;
}

/// A port that takes the column of an input, once that is multiplied out.
struct Copy
{
    std::string leader;
    ops::Choices* choices;
    Side side;
};

std::vector<ops::OpParamDef*> allOf(ops::Ports& ports)
{
    std::vector<ops::OpParamDef*> all;
    for (PortList* list : {&ports.inputs, &ports.outputs}) {
        for (ops::OpParamDef& port : *list)
            all.push_back(&port);
    }
    return all;
}

/// As in the vendor's build, this comes before a family's ports are merged in: a port that follows
/// a plain list keeps the declared one, whatever the family makes of its leader.
std::vector<Copy> applyFollows(ops::Ports& ports)
{
    std::vector<Copy> copies;
    for (ops::OpParamDef* port : allOf(ports)) {
        for (const Side side : {&ops::OpParamDef::dtypes, &ops::OpParamDef::formats}) {
            const ops::OpParamDef* leader = leaderOf(*port, ports.inputs, side);
            if (leader == nullptr || (leader->*side).values.empty())
                continue;
            port->*side = leader->*side;
            if ((leader->*side).multiplies) {
                (port->*side).values.resize(1);
                copies.push_back({leader->name, &(port->*side), side});
            }
        }
    }
    return copies;
}

void mergePorts(PortList& ports, const PortList& overrides)
{
    for (const ops::OpParamDef& own : overrides) {
        ops::OpParamDef* port = findNamed(ports, own.name);
        if (port == nullptr) {
            ports.push_back(own);
            continue;
        }
        const ops::OpParamDef declared = std::exchange(*port, own);
        port->constant = own.constant || declared.constant;
        if (own.dtypes.values.empty())
            port->dtypes = declared.dtypes;
        if (own.formats.values.empty())
            port->formats = declared.formats;
    }
}

/// Gives each list its entry for every column: positions outermost, then the lists that multiply.
void multiplyOut(const std::vector<ops::Choices*>& lists, Columns& columns)
{
    size_t positions = 0;
    for (const ops::Choices* list : lists) {
        if (list->multiplies)
            continue;
        columns.ragged = columns.ragged || (positions != 0 && positions != list->values.size());
        positions = std::max(positions, list->values.size());
    }
    positions = std::max<size_t>(positions, 1);
    size_t count = positions;
    for (const ops::Choices* list : lists) {
        if (list->multiplies)
            count = std::min(count * list->values.size(), wire::maxColumns + 1);
    }
    columns.cut = count > wire::maxColumns;
    count = std::min(count, wire::maxColumns);

    // Where columns are cut, each position still gets its share.
    const size_t perPosition = std::max<size_t>(count / positions, 1);
    size_t stride = 1;
    for (auto list = lists.rbegin(); list != lists.rend(); ++list) {
        const std::vector<uint32_t> given = std::exchange((*list)->values, {});
        for (size_t column = 0; column < count; ++column) {
            (*list)->values.push_back(
                (*list)->multiplies ? given[column / stride % given.size()]
                                    : given[std::min(column / perPosition, given.size() - 1)]);
        }
        if ((*list)->multiplies)
            stride = stride * given.size() < perPosition ? stride * given.size() : 1;
    }
}

} // namespace

Columns columnsOf(const ops::Ports& declared, const ops::Ports& overrides)
{
    Columns columns{declared};
    std::vector<Copy> copies = applyFollows(columns.ports);
    mergePorts(columns.ports.inputs, overrides.inputs);
    mergePorts(columns.ports.outputs, overrides.outputs);

    std::vector<ops::Choices*> lists;
    for (ops::OpParamDef* port : allOf(columns.ports)) {
        if (port->formats.values.empty() || port->scalar || port->constant)
            port->formats = {{ge::FORMAT_ND}, true};
        if (port->scalarDtype != ge::DT_UNDEFINED)
            port->dtypes = {{port->scalarDtype}, true};
        if (port->dtypes.values.empty() || !port->scalarLike.empty())
            port->dtypes = {{ge::DT_FLOAT}, true};
        if (!port->scalarLike.empty())
            copies.push_back({port->scalarLike, &port->dtypes, &ops::OpParamDef::dtypes});
        lists.insert(lists.end(), {&port->dtypes, &port->formats});
    }
    multiplyOut(lists, columns);
    for (const Copy& copy : copies) {
        if (const ops::OpParamDef* leader = findNamed(columns.ports.inputs, copy.leader))
            *copy.choices = leader->*copy.side;
    }
    return columns;
}

} // namespace standin

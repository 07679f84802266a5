#include "ini/context.h"
#include "ini/port_grid.h"

namespace opwright::ini {
namespace {

void checkRaggedPorts(Context& context)
{
    for (const Operator& op : context.file.operators) {
        const PortGrid grid = portGrid(op, Dialect::AiCore);
        for (std::span<const PortRow> rest = grid.rows; !rest.empty();) {
            // Lists that differ within a port are an error, and reported as such.
            const std::span<const PortRow> rows = takePort(rest);
            if (const PortRow& row = rows.front();
                row.cells.size() != grid.combinations && haveOneLength(rows)) {
                context.report(
                    *row.entry, row.entry->meant,
                    Message::tr("'{}' has a length of {} where the operator's other lists have {}",
                                abridged(row.entry->key), row.cells.size(), grid.combinations));
            }
        }
    }
}

} // namespace

extern const Check raggedPortsCheck = {
    .rule = {.name = "ragged-ports",
             .severity = Severity::Warning,
             .summary = "The ports of an operator list different numbers of combinations.",
             .reason =
                 "The lists of all ports pair up by position, and each column is one combination "
                 "that the kernel supports. The vendor's script compares them only within a port.",
             .remedy =
                 "Make every list equally long. The window's Ports view shows them as a grid."},
    .dialects = {Dialect::AiCore},
    .example = "[Add]\n"
               "input0.name=x\n"
               "input0.paramType=required\n"
               "input0.dtype=float16,float\n"
               "output0.name=y\n"
               "output0.paramType=required\n"
               "output0.dtype=float16\n",
    .run = checkRaggedPorts,
};

} // namespace opwright::ini

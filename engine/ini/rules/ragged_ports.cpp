#include "ini/context.h"
#include "ini/port_grid.h"

namespace opwright::ini {
namespace {

void checkRaggedPorts(Context& context)
{
    for (const Operator& op : context.file.operators) {
        const PortGrid grid = portGrid(op, Dialect::AiCore);
        const PortRow* leading = nullptr;
        for (const PortRow& row : grid.rows) {
            if (leading == nullptr || leading->port != row.port)
                leading = &row;
            // A port's other lists are held to its first, so that one slip is one finding. Between
            // dtype and format it is an error, and reported as such.
            const std::size_t expected =
                leading == &row ? grid.combinations : leading->cells.size();
            if (row.cells.size() != expected
                && (leading == &row || row.entry->field() != "format")) {
                context.report(
                    *row.entry, row.entry->meant,
                    Message::tr("'{}' has a length of {} where the operator's other lists have {}",
                                abridged(row.entry->key), row.cells.size(), expected));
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
                 "The lists of all ports pair up by position, each column being one combination "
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

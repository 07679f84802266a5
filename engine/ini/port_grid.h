#pragma once

#include "ini/file.h"

namespace opwright::ini {

/// One list of one port.
struct PortRow
{
    const Group* port;
    const Entry* entry;
    std::vector<std::string_view> cells;
};

/// An operator's dtype and format lists, one above the other.
struct PortGrid
{
    /// Port by port, dtypes first. Empty lists are left out.
    std::vector<PortRow> rows;
    /// The length that most lists have; in a tie, the topmost's. 0 in an AICPU file, whose lists do
    /// not pair up.
    std::size_t combinations = 0;
};

PortGrid portGrid(const Operator& op, Dialect dialect);
/// Takes the rows of the first port off `rows`.
std::span<const PortRow> takePort(std::span<const PortRow>& rows);
bool haveOneLength(std::span<const PortRow> rows);

} // namespace opwright::ini

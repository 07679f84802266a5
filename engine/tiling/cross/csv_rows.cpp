#include "tiling/cross/csv_rows.h"

#include "core/text.h"

#include <algorithm>

namespace opwright::tiling::cross {

namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// Where the quotes or brackets that open the cell at `start` close; `start` if there are none,
/// and `nowhere` for a quote that stays open.
std::size_t enclosureEnd(std::string_view text, std::size_t start)
{
    const std::size_t first = text.find_first_not_of(' ', start);
    if (first == nowhere)
        return start;
    if (text[first] == '[' || text[first] == '(') {
        const std::size_t end = text.find_first_of("[]()\r\n", first + 1);
        return end != nowhere && (text[end] == ']' || text[end] == ')') ? end : start;
    }
    if (text[first] != '"')
        return start;
    std::size_t quote = text.find('"', first + 1);
    while (quote != nowhere && text.substr(quote).starts_with("\"\""))
        quote = text.find('"', quote + 2);
    return quote;
}

std::string_view unquoted(std::string_view cell)
{
    const bool quoted = cell.size() >= 2 && cell.starts_with('"') && cell.ends_with('"');
    return quoted ? trimmed(cell.substr(1, cell.size() - 2)) : cell;
}

} // namespace

CsvRow takeCsvRow(std::string_view& rest, char separator)
{
    const std::string stops{separator, '\r', '\n'};
    CsvRow row;
    std::size_t end = 0;
    for (std::size_t start = 0;; start = end + 1) {
        const std::size_t enclosed = enclosureEnd(rest, start);
        row.unclosed = enclosed == nowhere;
        end = std::min(rest.find_first_of(stops, enclosed), rest.size());
        if (row.cells.size() <= maxCsvColumns)
            row.cells.push_back(unquoted(trimmed(rest.substr(start, end - start))));
        if (end == rest.size() || rest[end] != separator)
            break;
    }
    row.text = rest.substr(0, end);
    rest.remove_prefix(std::min(end + 1, rest.size()));
    return row;
}

std::string_view takeCsvLine(std::string_view& rest)
{
    const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    return line;
}

} // namespace opwright::tiling::cross

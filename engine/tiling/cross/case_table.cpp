#include "tiling/cross/case_table.h"

#include "core/text.h"
#include "tiling/case_options.h"
#include "tiling/cross/csv_columns.h"
#include "tiling/cross/csv_rows.h"
#include "tiling/cross/function.h"
#include "tiling/rules/bad_case.h"
#include "tiling/rules/ignored_cells.h"

#include <algorithm>

namespace opwright::tiling::cross {

namespace {

constexpr std::size_t maxRowErrors = 100;
constexpr std::size_t maxCellBytes = 1024;

struct Header
{
    CsvRow row;
    char separator = ',';
    /// The lines above it.
    std::string_view title;
};

bool beginsWithHash(std::string_view rest)
{
    const std::size_t first = rest.find_first_not_of(' ');
    return first != std::string_view::npos && rest[first] == '#';
}

/// Takes rows off `rest` up to the first that has the cell "shape". One that begins with `#` is a
/// comment, unless that is the heading of a column of numbers.
std::optional<Header> takeHeader(std::string_view& rest)
{
    const char* start = rest.data();
    while (!rest.empty()) {
        std::string_view line = takeCsvLine(rest);
        const std::size_t at = line.find_first_of(",;\t");
        Header header{.separator = at == std::string_view::npos ? ',' : line[at],
                      .title = {start, line.data()}};
        header.row = takeCsvRow(line, header.separator);
        if ((!beginsWithHash(header.row.text) || header.row.cells.front() == "#")
            && std::ranges::any_of(header.row.cells, [](std::string_view cell) {
                   return columnNamed(cell) == Column::Shape;
               }))
            return header;
    }
    return std::nullopt;
}

class TableReader
{
public:
    TableReader(const Source& csv, const Soc& soc, char separator, Columns columns)
        : m_csv(csv)
        , m_base(function()->description().example)
        , m_separator(separator)
        , m_columns(std::move(columns))
    {
        m_base.soc = soc;
    }

    CaseTable read(const Header& header, std::string_view rest) &&
    {
        for (std::string_view title = header.title; !title.empty();) {
            if (const std::string_view line = takeCsvLine(title); caseOn(line))
                warn(Message::tr("this case is above the header, so it is skipped"), line);
        }
        if (!m_columns.unknown.empty())
            warn(Message::tr("these columns are not used: {}. A table of cases has {}",
                             joined(m_columns.unknown, ", "), "shape,dim,dtype,ub,cores,soc"),
                 header.row.text);
        while (!rest.empty() && m_errors < maxRowErrors) {
            if (beginsWithHash(rest))
                readHashLine(takeCsvLine(rest));
            else
                readRow(takeCsvRow(rest, m_separator));
        }
        return std::move(m_table);
    }

private:
    void readRow(const CsvRow& row)
    {
        if (std::ranges::all_of(row.cells, &std::string_view::empty))
            return;
        if (Result<TiledCase> tiled = tileRow(row)) {
            m_table.cases.push_back(std::move(*tiled));
        } else {
            ++m_errors;
            m_table.diagnostics.push_back(
                rules::badCase.finding(tiled.error().message, m_csv, m_csv->rangeOf(row.text)));
        }
    }

    /// In a first column of labels, `#1` is a label. Anywhere else the sign begins a comment.
    void readHashLine(std::string_view line)
    {
        std::string_view rest = line;
        const CsvRow row = takeCsvRow(rest, m_separator);
        const std::string_view first = row.cells.front();
        const bool labelled = std::ranges::count(m_columns.places, std::size_t{0}) == 0;
        if (labelled && isDigits(first.substr(1)))
            readRow(row);
        else if (caseOn(line.substr(line.find('#') + 1)))
            warn(Message::tr("this case begins with '#', and is left out as a comment"), line);
    }

    bool caseOn(std::string_view line) const
    {
        return m_warnings < maxRowErrors && tileRow(takeCsvRow(line, m_separator));
    }

    void warn(Message message, std::string_view place)
    {
        ++m_warnings;
        m_table.diagnostics.push_back(
            rules::ignoredCells.finding(std::move(message), m_csv, m_csv->rangeOf(place)));
    }

    Result<TiledCase> tileRow(const CsvRow& row) const
    {
        if (row.unclosed)
            return inputError(Message::tr("a quote in this row is never closed"));
        if (row.cells.size() != m_columns.count)
            return inputError(Message::tr("the row has {} cells and the header {}; a cell with "
                                          "commas needs quotes",
                                          row.cells.size(), m_columns.count));
        const auto cell = [&](Column column) -> std::optional<std::string> {
            const std::optional<std::size_t> place = m_columns.placeOf(column);
            if (!place || row.cells[*place].empty())
                return std::nullopt;
            return std::string(row.cells[*place]);
        };
        for (const Column column : {Column::Shape, Column::Dim, Column::Dtype}) {
            const std::string_view name = columnNames[static_cast<std::size_t>(column)];
            const std::size_t size = row.cells[*m_columns.placeOf(column)].size();
            if (size == 0)
                return inputError(Message::tr("the column '{}' is empty in this row", name));
            if (size > maxCellBytes)
                return inputError(
                    Message::tr("the cell of '{}' has more than the limit of {} bytes", name,
                                withThousands(maxCellBytes)));
        }
        const Result<Request> request = applyOptions(function()->description(), m_base,
                                                     {.shape = cell(Column::Shape),
                                                      .dtype = cell(Column::Dtype),
                                                      .attributes = {"dim=" + *cell(Column::Dim)},
                                                      .soc = cell(Column::Soc),
                                                      .ub = cell(Column::Ub),
                                                      .cores = cell(Column::Cores)});
        if (!request)
            return Failure(request.error());
        const Case input = caseOf(*request).value();
        return tile(input).map([&](const Tiling& tiling) {
            return TiledCase{request->inputs.front().shape, input.dim, tiling,
                             m_csv->rangeOf(row.text)};
        });
    }

    const Source& m_csv;
    Request m_base;
    char m_separator;
    Columns m_columns;
    CaseTable m_table;
    std::size_t m_errors = 0;
    std::size_t m_warnings = 0;
};

} // namespace

CaseTable tileCaseTable(const Source& csv, const Soc& soc)
{
    const auto refused = [&](Message message, std::optional<Range> range = {}) {
        return CaseTable{.diagnostics = {rules::badCase.finding(std::move(message), csv, range)}};
    };
    std::string_view rest = withoutBom(csv->bytes());
    if (std::cmp_greater(std::max(std::ranges::count(rest, '\n'), std::ranges::count(rest, '\r')),
                         maxTableLines))
        return refused(Message::tr("the table has more lines than the limit of {}; split it",
                                   withThousands(maxTableLines)));
    const std::optional<Header> header = takeHeader(rest);
    if (!header)
        return refused(
            Message::tr("the file has no header; it should begin shape,dim,dtype,ub,cores"));
    const Range headerRange = csv->rangeOf(header->row.text);
    if (header->row.cells.size() > maxCsvColumns)
        return refused(Message::tr("the table has more columns than the limit of {}",
                                   withThousands(maxCsvColumns)),
                       headerRange);
    Result<Columns> columns = readColumns(header->row.cells);
    if (!columns)
        return refused(columns.error().message, headerRange);
    return TableReader(csv, soc, header->separator, std::move(*columns)).read(*header, rest);
}

std::string caseTableCsv(std::span<const TiledCase> cases)
{
    std::string csv = formatted("shape,dim,dtype,ub,cores,{}\n", resultColumns);
    for (const TiledCase& row : cases) {
        const Tiling& t = row.tiling;
        csv += formatted("{},{},{},{},{},{},{},{},{},{},{},{},{}\n", shapeText(row.shape), row.dim,
                         dtypeName(t.dtype), t.ub, t.cores, t.intervalNum, t.loopTimes,
                         t.tileDataNum, t.blockDim, t.tilingKey, t.workspace, t.tiles, t.ubBytes);
    }
    return csv;
}

} // namespace opwright::tiling::cross

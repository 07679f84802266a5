#include "tiling/cross/case_table.h"

#include "core/text.h"
#include "tiling/case_options.h"
#include "tiling/cross/csv_rows.h"
#include "tiling/cross/function.h"

#include <algorithm>

namespace opwright::tiling::cross {

namespace {

constexpr std::size_t maxRowErrors = 100;

struct Header
{
    std::string_view text;
    std::vector<std::string> names;
    char separator = ',';
};

/// Takes rows off `rest` up to the first that has the cell "shape".
std::optional<Header> takeHeader(std::string_view& rest)
{
    while (!rest.empty()) {
        std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        const std::size_t at = line.find_first_of(",;\t");
        Header header{.text = line, .separator = at == std::string_view::npos ? ',' : line[at]};
        for (const std::string_view cell : takeCsvRow(line, header.separator).cells)
            header.names.push_back(lowered(cell));
        if (std::ranges::count(header.names, "shape") > 0)
            return header;
    }
    return std::nullopt;
}

Result<> checkColumns(std::span<const std::string> names)
{
    for (const std::string_view name : {"shape", "dim", "dtype", "ub", "cores"}) {
        const auto times = std::ranges::count(names, name);
        if (times > 1)
            return inputError(Message::tr("the header names the column '{}' twice", name));
        if (times == 0 && name != "ub" && name != "cores")
            return inputError(Message::tr("the header has no column '{}'; it should read "
                                          "shape,dim,dtype,ub,cores",
                                          name));
    }
    return {};
}

Result<TiledCase> tileRow(std::span<const std::string> names, const CsvRow& row,
                          const Request& base)
{
    const std::vector<std::string_view>& cells = row.cells;
    if (row.unclosed)
        return inputError(Message::tr("a quote in this row is never closed"));
    if (cells.size() != names.size())
        return inputError(Message::tr("the row has {} cells and the header {}; a cell with commas "
                                      "needs quotes",
                                      cells.size(), names.size()));
    const auto cell = [&](std::string_view name) {
        const auto column = std::ranges::find(names, name);
        return column == names.end() ? std::string() : std::string(cells[column - names.begin()]);
    };
    const auto filled = [&](std::string_view name) {
        return cell(name).empty() ? std::nullopt : std::optional(cell(name));
    };
    for (const std::string_view name : {"shape", "dim", "dtype"}) {
        if (!filled(name))
            return inputError(Message::tr("the column '{}' is empty in this row", name));
    }
    const Result<Request> request = applyOptions(function()->description(), base,
                                                 {.shape = cell("shape"),
                                                  .dtype = cell("dtype"),
                                                  .attributes = {"dim=" + cell("dim")},
                                                  .ub = filled("ub"),
                                                  .cores = filled("cores")});
    if (!request)
        return Failure(request.error());
    const Case input = caseOf(*request).value();
    return tile(input).map([&](const Tiling& tiling) {
        return TiledCase{request->inputs.front().shape, input.dim, tiling};
    });
}

} // namespace

CaseTable tileCaseTable(const Source& csv, const Soc& soc)
{
    CaseTable table;
    const auto complain = [&](Message message, std::optional<Range> range) {
        table.diagnostics.push_back(
            {.rule = "bad-case", .message = std::move(message), .source = csv, .range = range});
    };
    std::string_view rest = withoutBom(csv->bytes());
    const std::optional<Header> header = takeHeader(rest);
    if (!header) {
        complain(Message::tr("the file has no header; it should begin shape,dim,dtype,ub,cores"),
                 {});
        return table;
    }
    if (const Result<> checked = checkColumns(header->names); !checked) {
        complain(checked.error().message, csv->rangeOf(header->text));
        return table;
    }

    Request base = function()->description().example;
    base.soc = soc;
    while (!rest.empty() && table.diagnostics.size() < maxRowErrors) {
        const CsvRow row = takeCsvRow(rest, header->separator);
        if (std::ranges::all_of(row.cells, &std::string_view::empty))
            continue;
        if (Result<TiledCase> tiled = tileRow(header->names, row, base))
            table.cases.push_back(std::move(*tiled));
        else
            complain(tiled.error().message, csv->rangeOf(row.text));
    }
    return table;
}

std::string caseTableCsv(std::span<const TiledCase> cases)
{
    std::string csv = "shape,dim,dtype,ub,cores,intervalNum,loopTimes,tileDataNum,blockDim,"
                      "tilingKey,workspace,tiles,ubBytes\n";
    for (const TiledCase& row : cases) {
        const Tiling& t = row.tiling;
        csv += formatted("{},{},{},{},{},{},{},{},{},{},{},{},{}\n", shapeText(row.shape), row.dim,
                         dtypeName(t.dtype), t.ub, t.cores, t.intervalNum, t.loopTimes,
                         t.tileDataNum, t.blockDim, t.tilingKey, t.workspace, t.tiles, t.ubBytes);
    }
    return csv;
}

} // namespace opwright::tiling::cross

#include "tiling/cross/case_table.h"

#include "core/text.h"
#include "tiling/case_options.h"
#include "tiling/cross/function.h"

#include <algorithm>

namespace opwright::tiling::cross {

namespace {

constexpr std::size_t maxRowErrors = 100;

/// A comma inside quotes or brackets belongs to its cell, as in `"8,3,1024"` or `[8, 3, 1024]`.
std::vector<std::string_view> csvCells(std::string_view line, char separator)
{
    std::vector<std::string_view> cells;
    bool quoted = false;
    bool bracketed = false;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= line.size(); ++at) {
        if (at == line.size() || (line[at] == separator && !quoted && !bracketed)) {
            std::string_view cell = trimmed(line.substr(start, at - start));
            if (cell.size() >= 2 && cell.starts_with('"') && cell.ends_with('"'))
                cell = trimmed(cell.substr(1, cell.size() - 2));
            cells.push_back(cell);
            start = at + 1;
        } else if (line[at] == '"') {
            quoted = !quoted;
        } else if (!quoted && std::string_view("[]()").find(line[at]) != std::string_view::npos) {
            bracketed = line[at] == '[' || line[at] == '(';
        }
    }
    return cells;
}

Result<std::vector<std::string>> readColumnNames(std::span<const std::string_view> cells)
{
    std::vector<std::string> names;
    for (const std::string_view cell : cells)
        names.push_back(lowered(cell));
    for (const std::string_view name : {"shape", "dim", "dtype", "ub", "cores"}) {
        const auto times = std::ranges::count(names, name);
        if (times > 1)
            return inputError(Message::tr("the header names the column '{}' twice", name));
        if (times == 0 && name != "ub" && name != "cores")
            return inputError(Message::tr("the header has no column '{}'; it should read "
                                          "shape,dim,dtype,ub,cores",
                                          name));
    }
    return names;
}

Result<TiledCase> tileRow(std::span<const std::string> names,
                          std::span<const std::string_view> cells, const Request& base)
{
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
    Request base = function()->description().example;
    base.soc = soc;

    std::vector<std::string> names;
    char separator = ',';
    for (int number = 1; number <= csv->lineCount() && table.diagnostics.size() < maxRowErrors;
         ++number) {
        const std::string_view line = withoutBom(csv->slice(csv->line(number)));
        if (const std::size_t at =
                names.empty() ? line.find_first_of(",;\t") : std::string_view::npos;
            at != std::string_view::npos)
            separator = line[at];
        const std::vector<std::string_view> cells = csvCells(line, separator);
        if (trimmed(line).starts_with('#') || std::ranges::all_of(cells, &std::string_view::empty))
            continue;
        if (names.empty()) {
            Result<std::vector<std::string>> header = readColumnNames(cells);
            if (!header) {
                complain(header.error().message, csv->rangeOf(line));
                return table;
            }
            names = std::move(*header);
        } else if (Result<TiledCase> tiled = tileRow(names, cells, base)) {
            table.cases.push_back(std::move(*tiled));
        } else {
            complain(tiled.error().message, csv->rangeOf(line));
        }
    }
    if (names.empty())
        complain(Message::tr("the file has no header; it should begin shape,dim,dtype,ub,cores"),
                 {});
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

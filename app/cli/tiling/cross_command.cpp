#include "app/cli/output.h"
#include "app/cli/tiling/case_options.h"
#include "app/cli/tiling/tiling_commands.h"
#include "check/suppression.h"
#include "core/atomic_write.h"
#include "core/files.h"
#include "core/text.h"
#include "tiling/cross/function.h"
#include "tiling/cross/hazards.h"
#include "tiling/cross/report.h"

#include <algorithm>

namespace opwright::cli {

namespace {

namespace cross = tiling::cross;

Exit verdictOn(std::span<const cross::TiledCase> cases, const Arguments& arguments)
{
    const tiling::HazardMask errors = maskOf(cross::function()->description(), Severity::Error);
    const auto faulty = [&](const cross::TiledCase& tiled) {
        return (cross::hazardMask(tiled.tiling) & errors) != 0;
    };
    return arguments.has("--strict") && std::ranges::any_of(cases, faulty) ? Exit::BadInput
                                                                           : Exit::Done;
}

/// `{"cases":[…]}`, a case at a time, since a million of them would not fit in memory at once.
void printCasesJson(std::span<const cross::TiledCase> cases)
{
    print("{\n  \"cases\": [");
    for (const cross::TiledCase& tiled : cases) {
        std::string text = &tiled == cases.data() ? "" : ",";
        const std::string json = cross::reportJson({.tiled = tiled});
        for (const std::string_view line : wordsOf(json, "\n"))
            text.append("\n    ").append(line);
        print(text);
    }
    print(cases.empty() ? "]\n}\n" : "\n  ]\n}\n");
}

/// Each at its row of `table`, if there is one. Of each rule, only the first thousand.
Diagnostics hazardsIn(std::span<const cross::TiledCase> cases, const Source& table)
{
    constexpr std::size_t mostOfOneRule = 1000;
    std::map<std::string, std::size_t> counts;
    Diagnostics findings;
    for (const cross::TiledCase& tiled : cases) {
        for (tiling::Hazard& hazard : cross::hazardsOf(tiled.tiling)) {
            if (++counts[hazard.finding.rule] > mostOfOneRule)
                continue;
            Diagnostic& finding = findings.emplace_back(std::move(hazard.finding));
            finding.advice = std::move(hazard.advice);
            if (table) {
                finding.source = table;
                finding.range = tiled.row;
            }
        }
    }
    return findings;
}

Exit tileCaseFile(const Arguments& arguments, const Soc& soc)
{
    for (const char* option : {"--shape", "--dim", "--dtype", "--steps", "--simulate", "--bin"}) {
        if (arguments.has(option))
            return fail(usageError(Message::tr("{} cannot be used with --cases", option)));
    }
    const Result<Source> source = readSource(arguments.value("--cases"));
    if (!source)
        return fail(source.error());
    cross::CaseTable table = cross::tileCaseTable(*source, soc);
    const std::string format = arguments.value("--format");
    const bool readable = !hasErrors(table.diagnostics);
    if (readable && format == "sarif")
        std::ranges::move(hazardsIn(table.cases, *source), std::back_inserter(table.diagnostics));
    const Diagnostics findings =
        check::withoutTurnedOff(std::move(table.diagnostics), (*source)->path());
    if (printedAsSarif(arguments, findings))
        return readable ? verdictOn(table.cases, arguments) : Exit::BadInput;
    printDiagnostics(findings, stderr);
    if (hasErrors(findings))
        return Exit::BadInput;
    if (format == "json")
        printCasesJson(table.cases);
    else
        print(cross::caseTableCsv(table.cases));
    return verdictOn(table.cases, arguments);
}

Result<cross::Report> makeReport(const Arguments& arguments, const tiling::Request& request)
{
    for (const char* option : {"--shape", "--dim", "--dtype"}) {
        if (!arguments.has(option))
            return usageError(Message::tr("{} is needed, unless --cases is given", option));
    }
    for (const char* option : {"--steps", "--simulate"}) {
        if (arguments.has(option) && arguments.value("--format") == "csv")
            return usageError(Message::tr("{} cannot be used with --format csv", option));
    }
    const cross::Case input = cross::caseOf(request).value();
    cross::Report report;
    const Result<cross::Tiling> tiled =
        arguments.has("--steps") ? cross::tile(input, report.steps) : cross::tile(input);
    if (!tiled)
        return Failure(tiled.error());
    report.tiled = {request.inputs.front().shape, input.dim, *tiled};
    if (arguments.has("--simulate")) {
        const ProgressLine line(Message::tr("Simulating"));
        Result<cross::Simulation> simulation = cross::simulate(*tiled, line.progress());
        if (!simulation)
            return Failure(simulation.error());
        report.simulation = std::move(*simulation);
    }
    return report;
}

Exit runCross(const Arguments& arguments)
{
    const tiling::Description& description = cross::function()->description();
    const Result<tiling::Request> request =
        tiling::applyOptions(description, description.example, givenCase(arguments));
    if (!request)
        return fail(request.error());
    if (arguments.has("--cases"))
        return tileCaseFile(arguments, request->soc);

    const Result<cross::Report> report = makeReport(arguments, *request);
    if (!report)
        return fail(report.error());
    if (arguments.has("--bin")) {
        const std::string path = arguments.value("--bin");
        const Result<> written = requireApart(path, {arguments.value("--platform")}).and_then([&] {
            return writeFile(path, cross::tilingData(report->tiled.tiling));
        });
        if (!written)
            return fail(written.error());
    }
    const std::string format = arguments.value("--format");
    if (format == "csv")
        print(cross::caseTableCsv({&report->tiled, 1}));
    else if (!printedAsSarif(arguments, hazardsIn({&report->tiled, 1}, nullptr)))
        print(format == "json" ? cross::reportJson(*report)
                               : cross::reportText(*report, translator()));
    return verdictOn({&report->tiled, 1}, arguments);
}

} // namespace

Command crossCommand()
{
    std::vector<Option> options = caseOptionList();
    options.insert(
        options.end(),
        {{.names = "--cases", .valueName = "FILE", .help = "Tile each row of a CSV file"},
         flagOption("--steps", "Show the calculation"),
         flagOption("--simulate", "Run the plan on the CPU and check every element"),
         {.names = "--bin", .valueName = "FILE", .help = "Save the 80 bytes of tiling data"},
         flagOption("--strict", "Exit with 1 if a finding is an error"),
         formatOption({"text", "json", "csv", "sarif"})});
    return {
        .name = "cross",
        .summary = "Tile a tensor as the vendor's Cross operator does, and show what goes wrong.",
        .details =
            R"(Cross takes float32, float16, int32, int16, int8 and uint8. A case with findings is still
tiled, and exits with 0 unless --strict is given.

JSON: the case (shape, dim, dtype, ub, cores); intervalNum, loopTimes, tileDataNum,
blockDim, tilingKey, workspace, tiles, ubBytes, limiter, busiestCore, tilingData;
hazards, each with rule, severity, message and advice; suggestion, which is null where no
tile fits; and on request steps and simulation.

--cases reads the columns shape, dim, dtype and optionally ub, cores and soc, and writes
CSV with the results appended, or JSON as {"cases":[...]}. If a row is bad, it reports
the line and writes nothing. SARIF has the findings, each at its row.)",
        .examples = {"opwright cross --shape 8x3x100000 --dim 1 --dtype float16 --steps",
                     "opwright cross --shape 1000x3 --dim -1 --dtype float32 --format json"},
        .options = std::move(options),
        .run = runCross};
}

} // namespace opwright::cli

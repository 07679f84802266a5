#include "app/cli/operator/given_cases.h"
#include "app/cli/operator/operator_commands.h"
#include "app/cli/output.h"
#include "check/suppression.h"
#include "runner/cases/expected_results.h"
#include "runner/probe/probe.h"

namespace opwright::cli {
namespace {

/// The operator's findings, each with the line of the first case that shows it.
Diagnostics findingsOfCases(const runner::CaseFile& file, const runner::CaseResults& results)
{
    Diagnostics all;
    for (std::size_t index = 0; index < file.cases.size(); ++index) {
        const runner::FileCase& each = file.cases[index];
        for (const tiling::Hazard& hazard : results.plans[index].value_or(tiling::Plan()).hazards) {
            Diagnostic finding = hazard.finding;
            if (finding.source) {
                finding.related.push_back({Message::tr("on this case"), each.source, each.range});
            } else {
                finding.source = each.source;
                finding.range = each.range;
            }
            if (std::ranges::none_of(all, [&](const Diagnostic& known) {
                    return runner::sameFault(known, finding);
                }))
                all.push_back(std::move(finding));
        }
    }
    return all;
}

Json resultJson(const runner::CaseResults& results, const runner::ExpectedResults& expected,
                std::size_t index)
{
    Json json = runner::planJson(results.plans[index], results.warnings[index]);
    for (const runner::ExpectedField& row : expected.unmet(index))
        json["differences"].push_back(
            {{"field", row.field}, {"expected", row.expected}, {"actual", row.actual}});
    return json;
}

Exit runTile(const Arguments& arguments)
{
    Result<GivenCases> given = readGivenCases(arguments);
    if (!given) {
        printedAsSarif(arguments, {}, {&given.error(), 1});
        return fail(given.error());
    }
    runner::CaseFile& file = given->file;
    runner::ExpectedResults expected(file);
    printBadLines(*given, arguments);
    const std::string folder = arguments.value("DIR");
    const runner::CaseResults results = runner::runCaseFile(
        folder, file.cases, given->logging, ProgressLine(Message::tr("Tiling")).progress(),
        given->options, runner::Purpose::Tiling, expected.taker());
    Diagnostics findings = results.diagnostics;
    std::ranges::move(expected.findings(), std::back_inserter(findings));
    findings = check::withoutTurnedOff(std::move(findings), folder);
    printDiagnostics(findings, stderr);

    bool unmet = file.cases.empty();
    CaseFailures failures;
    for (std::size_t index = 0; index < file.cases.size(); ++index) {
        const Result<tiling::Plan>& plan = results.plans[index];
        if (arguments.value("--format") == "json")
            print(jsonLine(resultJson(results, expected, index)));
        if (!plan)
            failures.add(file.cases[index], plan.error());
        unmet = unmet || !expected.unmet(index).empty() || !file.cases[index].strays.empty();
    }
    if (arguments.value("--format") == "sarif") {
        std::ranges::copy(file.errors, std::back_inserter(findings));
        std::ranges::move(check::withoutTurnedOff(findingsOfCases(file, results), folder),
                          std::back_inserter(findings));
        printedAsSarif(arguments, findings, failures.all());
    }
    return std::max(failures.report(file),
                    unmet && arguments.has("--strict") ? Exit::BadInput : Exit::Done);
}

} // namespace

Command tileCommand()
{
    return {
        .name = "tile",
        .summary = "Build your operator's tiling function without the SDK, and run it on cases.",
        .details = R"(This compiles and runs the C++ in DIR, with your permissions.

A case is one line of JSON: inputs and outputs (each shape, dtype, and optionally format,
originShape, originFormat, and constHex for a constant's bytes) and attrs in order (name,
type, value). Optional are soc (a chip that the definition lists), cores, ub, deterministic,
operator (a folder below DIR), opType, irInstances (tensors per declared input) and
tilingCap (4096). Attributes left out at the end take their defaults from the definition.
No case sees what an earlier one left in the operator's globals.

Each case gives one line of JSON: ok, blockDim (null if never set), tilingKey, workspaces,
tilingData (int64 words, as in expectTilingData) and tilingHex; and where there are any,
fault (how it crashed or hung), hazards, warnings (about the case itself) and log. A case
that is refused, crashes or hangs is a result, and the exit code stays 0. A line that cannot
be run has error instead; the others still run, and the exit code is not 0.

A case may have expect, with ok, blockDim, tilingKey, workspaces, outputShapes, and tilingData
or its first words as tilingDataStart. Where the result differs, the line has differences
(field, expected, actual); tiling data is compared by the fields of its struct.)",
        .examples = {"opwright tile resources/examples/add_bias --cases "
                     "resources/examples/add_bias/cases.jsonl"},
        .options = withCaseFileOptions(
            {flagOption("--strict",
                        "Exit with 1 if a case differs from its expect, or has an unknown member"),
             formatOption({"json", "sarif"})}),
        .run = runTile};
}

} // namespace opwright::cli

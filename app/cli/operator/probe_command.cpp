#include "app/cli/operator/operator_commands.h"
#include "app/cli/output.h"
#include "app/cli/tiling/sweep_options.h"
#include "core/text.h"
#include "runner/probe/probe.h"
#include "tiling/case_text.h"
#include "tiling/request_json.h"

namespace opwright::cli {
namespace {

Message smallestCaseOf(const runner::ProbeFinding& finding)
{
    return Message::tr("smallest of {}: {}", casesText(finding.cases),
                       tiling::inputsText(finding.request));
}

void printProbeJson(const tiling::Description& description, const runner::ProbeReport& report)
{
    Json findings = Json::array();
    for (const runner::ProbeFinding& finding : report.findings) {
        Json json = toJson({&finding.hazard.finding, 1}).front();
        json["advice"] = finding.hazard.advice.text();
        json["cases"] = finding.cases;
        json["case"] = tiling::toJson(finding.request);
        if (finding.earlier)
            json["earlierCase"] = tiling::toJson(*finding.earlier);
        findings.push_back(std::move(json));
    }
    print(jsonText({{"opType", description.name},
                    {"cases", report.cases},
                    {"accepted", report.accepted},
                    {"kernelRuns", report.kernelRuns},
                    {"chips", report.chips},
                    {"remarks", toJson(report.remarks)},
                    {"findings", std::move(findings)}}));
}

void printProbeText(const tiling::Description& description, const runner::ProbeReport& report)
{
    for (const runner::ProbeFinding& finding : report.findings) {
        Diagnostic bare = finding.hazard.finding;
        bare.advice = {};
        printDiagnostics({&bare, 1});
        print(formatted("  {}\n", shown(smallestCaseOf(finding))));
        if (!finding.hazard.advice.empty())
            print(formatted("  {}\n", shown(finding.hazard.advice)));
    }
    const std::size_t count = report.findings.size();
    print(shown(Message::tr("{}: {}, {} tiled, {}", description.name, casesText(report.cases),
                            withThousands(report.accepted),
                            count == 1 ? Message::tr("1 finding")
                                       : Message::tr("{} findings", count)))
          + '\n');
}

/// SARIF has no place for a case but the message.
Diagnostics withTheirCases(const runner::ProbeReport& report)
{
    Diagnostics all;
    for (const runner::ProbeFinding& finding : report.findings) {
        Diagnostic& added = all.emplace_back(finding.hazard.finding);
        added.message = Message::tr("{}; {}", added.message, smallestCaseOf(finding));
    }
    all.insert(all.end(), report.remarks.begin(), report.remarks.end());
    return all;
}

Exit runProbe(const Arguments& arguments)
{
    Diagnostics ofBuild;
    const auto function = loadGivenOperator(arguments.value("DIR"), arguments, {}, &ofBuild);
    const tiling::CaseOptions options = givenOperatorCase(arguments);
    const runner::ProbeScope scope{.everyDtype = !options.dtype,
                                   .everyChip = leavesChipOpen(options),
                                   .hostOnly = arguments.has("--host-only"),
                                   .shapesGiven = options.json && !options.shape};
    const Result<runner::ProbeReport> report = function.and_then([&](const auto& loaded) {
        const tiling::Description& description = loaded->description();
        return tiling::applyOptions(description, description.example, options)
            .and_then([&](const tiling::Request& base) {
                return runner::probe(*loaded, base, scope,
                                     ProgressLine(Message::tr("Probing")).progress());
            });
    });
    if (!report) {
        printedAsSarif(arguments, ofBuild, {&report.error(), 1});
        return fail(report.error());
    }
    printChips(report->chips, report->remarks);
    if (report->kernelRuns > 0)
        printStatus(Message::tr("The kernel ran on {}.", casesText(report->kernelRuns)));
    std::ranges::move(withTheirCases(*report), std::back_inserter(ofBuild));
    if (!printedAsSarif(arguments, locatedIn(std::move(ofBuild), **function)))
        (arguments.value("--format") == "json" ? printProbeJson : printProbeText)(
            (*function)->description(), *report);
    return report->passed() ? exitFor(report->diagnostics(), arguments.has("--strict"))
                            : Exit::BadInput;
}

} // namespace

Command probeCommand()
{
    std::vector<Option> options = operatorCaseOptionList();
    options.insert(options.begin(),
                   {.names = "DIR", .help = "The operator's folder", .required = true});
    options.insert(options.end(),
                   {flagOption("--host-only", "Run inference and tiling, and not the kernel"),
                    flagOption("--strict", "Exit with 1 on warnings too"),
                    formatOption({"text", "json", "sarif"})});
    return {.name = "probe",
            .summary = "Search for inputs on which your operator goes wrong.",
            .details = R"(This compiles and runs the C++ in DIR, with your permissions.

It runs shape inference, the tiling function and the kernel. It tries scalar, empty and
one-element tensors, sizes around multiples of 32 bytes, of the core count and of the
operator's own tiles, and up to 6.4 billion elements, in each combination of dtypes and
formats on each chip that the definition lists. It also varies the other inputs, attributes,
constants, optional inputs and deterministic mode. The options change the case that these are
made from; --dtype makes it the only dtype, and an option that concerns the chip makes it the
only chip.

It exits 1 for an error, or if no case was tiled. JSON has opType, cases, accepted,
kernelRuns, chips, remarks (the findings that have no case) and findings. Each finding has
rule, severity, message, file, line, advice, cases, and its smallest case, which tile and
trace read; kept-state also has earlierCase.)",
            .examples = {"opwright probe resources/examples/add_bias",
                         "opwright probe resources/examples/row_sum --format json"},
            .options = withBuildOptions(std::move(options)),
            .run = runProbe};
}

} // namespace opwright::cli

#include "app/cli/operator/operator_commands.h"
#include "app/cli/output.h"
#include "app/cli/tiling/sweep_options.h"
#include "core/text.h"
#include "runner/probe/probe.h"
#include "tiling/case_text.h"
#include "tiling/request_json.h"

namespace opwright::cli {
namespace {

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
        print(formatted("  smallest of {}: {}\n  {}\n", countedNoun(finding.cases, "case"),
                        tiling::inputsText(finding.request), finding.hazard.advice.text()));
    }
    print(formatted("{}: {}, {} tiled, {}\n", description.name, countedNoun(report.cases, "case"),
                    withThousands(report.accepted),
                    countedNoun(report.findings.size(), "finding")));
}

Exit runProbe(const Arguments& arguments)
{
    const auto function = loadGivenOperator(arguments.value("DIR"), arguments);
    if (!function)
        return fail(function.error());
    const tiling::Description& description = (*function)->description();
    const tiling::CaseOptions options = givenOperatorCase(arguments);

    const Result<runner::ProbeReport> report =
        tiling::applyOptions(description, description.example, options)
            .and_then([&](const tiling::Request& base) {
                return runner::probe(
                    **function, base,
                    {.everyDtype = !options.dtype, .everyChip = leavesChipOpen(options)},
                    ProgressLine("Probing").progress());
            });
    if (!report)
        return fail(report.error());
    printChips(report->chips, report->remarks);
    (arguments.value("--format") == "json" ? printProbeJson : printProbeText)(description, *report);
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
                   {flagOption("--strict", "Exit 1 for warnings too"), formatOption()});
    return {.name = "probe",
            .summary = "Try your operator's tiling function on edge inputs.",
            .details = R"(This compiles and runs the C++ in DIR, with your rights.

It tries scalar, empty and one-element tensors, sizes around multiples of 32 bytes and of
the core count, and up to 6.4 billion elements, in each combination of dtypes and formats on
each chip that the definition lists. It also varies the other inputs, attributes, constants,
optional inputs and deterministic mode. The options change the case that these are made from;
--dtype makes it the only dtype, and an option that concerns the chip makes it the only chip.

It exits 1 for an error, or if no case was tiled. JSON has opType, cases, accepted, chips,
remarks and findings. Each finding has rule, severity, message, file, line, advice, cases,
and its smallest case, which tile reads; kept-state also has earlierCase.)",
            .examples = {"opwright probe resources/examples/add_bias",
                         "opwright probe resources/examples/row_sum --format json"},
            .options = withBuildOptions(std::move(options)),
            .run = runProbe};
}

} // namespace opwright::cli

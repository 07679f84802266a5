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
        findings.push_back(std::move(json));
    }
    print(jsonText({{"opType", description.name},
                    {"cases", report.cases},
                    {"accepted", report.accepted},
                    {"findings", std::move(findings)}}));
}

void printProbeText(const tiling::Description& description, const runner::ProbeReport& report)
{
    for (const runner::ProbeFinding& finding : report.findings) {
        printDiagnostics({&finding.hazard.finding, 1});
        print(formatted("  smallest of {} cases: {}\n  {}\n", withThousands(finding.cases),
                        tiling::inputsText(finding.request), finding.hazard.advice.text()));
    }
    print(formatted("{}: {}, {} tiled, {}\n", description.name, countedNoun(report.cases, "case"),
                    withThousands(report.accepted),
                    countedNoun(report.findings.size(), "finding")));
}

/// What the options leave open is tried in every way.
runner::ProbeScope scopeOf(const tiling::CaseOptions& options)
{
    return {.everyDtype = !options.dtype,
            .everyChip =
                !(options.soc || options.platform || options.ub || options.cores || options.json)};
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
                return runner::probe(**function, base, scopeOf(options),
                                     ProgressLine("Probing").progress());
            });
    if (!report)
        return fail(report.error());
    printDiagnostics(report->remarks, stderr);
    (arguments.value("--format") == "json" ? printProbeJson : printProbeText)(description, *report);
    return report->passed() ? Exit::Done : Exit::BadInput;
}

} // namespace

Command probeCommand()
{
    std::vector<Option> options = operatorCaseOptionList();
    options.insert(options.begin(),
                   {.names = "DIR", .help = "The operator's folder", .required = true});
    options.push_back(formatOption());
    return {.name = "probe",
            .summary = "Try your operator's tiling function on edge inputs.",
            .details = R"(This compiles and runs the C++ in DIR, with your rights.

It tries scalar, empty and one-element tensors, sizes around multiples of 32 bytes and of
the core count, 2^31 and past 2^32 elements, in each dtype and on each chip that the
definition lists. The options change the case that these are made from; --dtype makes it
the only dtype, and an option that concerns the chip makes it the only chip.

It finds crash, hang, block-dim-zero, block-dim-unset, block-dim-above-cores, size-wrap,
tiling-overrun and invalid-tiling-key, and exits 1 for any of them, or if needs-sdk stopped
every case. JSON has opType, cases, accepted and findings. Each finding has rule,
severity, message, file, line, advice, cases, and its smallest case, which tile reads.)",
            .examples = {"opwright probe resources/examples/add_bias",
                         "opwright probe resources/examples/row_sum --format json"},
            .options = std::move(options),
            .run = runProbe};
}

} // namespace opwright::cli

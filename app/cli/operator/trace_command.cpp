#include "app/cli/operator/given_cases.h"
#include "app/cli/operator/operator_commands.h"
#include "app/cli/output.h"
#include "runner/kernel/case_traces.h"

namespace opwright::cli {
namespace {

Diagnostics findingsOf(const Result<tiling::Plan>& plan, const Result<kernel::Trace>& trace)
{
    Diagnostics findings = trace ? trace->findings : Diagnostics();
    for (std::size_t index = 0; plan && index < plan->hazards.size(); ++index)
        findings.push_back(plan->hazards[index].finding);
    return findings;
}

Exit runTrace(const Arguments& arguments)
{
    const Result<GivenCases> given = readGivenCases(arguments);
    if (!given)
        return fail(given.error());
    const Result<std::int64_t> steps =
        arguments.has("--steps") ? parseSize(arguments.value("--steps")) : runner::patientSteps;
    if (!steps || *steps < 1)
        return fail(usageError(Message::tr("--steps takes a number of at least 1, such as 500M")));
    printBadLines(*given, arguments);
    const runner::CaseFile& file = given->file;
    const runner::CaseTraces results =
        runner::traceCaseFile(arguments.value("DIR"), file.cases, given->logging,
                              {.listsShares = true,
                               .usesFiles = true,
                               .computesValues = arguments.has("--values"),
                               .maxSteps = *steps},
                              given->options, ProgressLine(Message::tr("Tracing")).progress());
    printDiagnostics(results.host.diagnostics, stderr);

    Exit exit = Exit::Done;
    CaseFailures failures;
    for (std::size_t index = 0; index < file.cases.size(); ++index) {
        const Result<tiling::Plan>& plan = results.host.plans[index];
        const Result<kernel::Trace>& trace = results.traces[index];
        print(jsonLine(runner::traceJson(plan, trace, results.host.warnings[index])));
        if (arguments.has("--strict"))
            exit = std::max(exit, exitFor(findingsOf(plan, trace), true));
        if (!plan || !trace)
            failures.add(file.cases[index], plan ? trace.error() : plan.error());
    }
    return std::max(exit, failures.report(file));
}

} // namespace

Command traceCommand()
{
    return {
        .name = "trace",
        .summary = "Run your operator's kernel on the CPU, and show its buffers, each core's share "
                   "and what goes wrong.",
        .details = R"(This compiles and runs the C++ in DIR, with your permissions.

The cases are those of tile. Each goes through shape inference, the tiling function and the
kernel. By default only the ranges that the kernel touches are traced, which is quick for
any size. The kernel computes values if a tensor has file, a .npy or raw .bin file that an
input is read from or an output is written to, or if an output has expectFile, which it is
compared with. Those paths are relative to the file of cases.

Each case gives one line of JSON: the members of tile; kernel, with ran, ubBytes, ubLimit,
tiles, coverage, buffers and cores; and hazards, the findings, each with rule, severity,
message, file and line. What the kernel prints is in log. A finding is a result, and the
exit code stays 0 unless --strict is given. A line that cannot be run has error; the others
still run, and the exit code is not 0.)",
        .examples = {"opwright trace resources/examples/add_bias --cases "
                     "resources/examples/add_bias/cases.jsonl"},
        .options = withCaseFileOptions(
            {flagOption("--values", "Compute values in every case; an input without a file is 0"),
             {.names = "--steps",
              .valueName = "N",
              .help = "The maximum number of calls in one case; 50 million by default"},
             flagOption("--strict", "Fail if a case has an error or a warning"),
             formatOption({"json"})}),
        .run = runTrace};
}

} // namespace opwright::cli

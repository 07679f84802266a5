#include "app/cli/operator/operator_commands.h"
#include "app/cli/output.h"
#include "core/files.h"
#include "runner/cases/case_file.h"

#include <set>

namespace opwright::cli {
namespace {

Exit runTile(const Arguments& arguments)
{
    const Result<Source> source = readSource(arguments.value("--cases"));
    if (!source)
        return fail(source.error());
    const Result<build::Options> options = givenBuildOptions(arguments);
    if (!options)
        return fail(options.error());
    const runner::CaseFile file = runner::readCaseFile(*source);
    printDiagnostics(file.errors, stderr);
    if (file.cases.empty() && file.errors.empty())
        printWarning(formatted("{} holds no cases", arguments.value("--cases")));
    const runner::CaseResults results =
        runner::runCaseFile(arguments.value("DIR"), file.cases,
                            arguments.has("--log") ? runner::Logging::All : runner::Logging::Errors,
                            ProgressLine("Tiling").progress(), *options);
    printDiagnostics(results.diagnostics, stderr);

    Exit exit = file.errors.empty() ? Exit::Done : Exit::BadInput;
    std::set<std::string> reported;
    for (std::size_t index = 0; index < file.cases.size(); ++index) {
        const Result<tiling::Plan>& plan = results.plans[index];
        print(jsonLine(runner::planJson(plan, results.warnings[index])));
        if (!plan && !file.cases[index].error
            && reported.insert(plan.error().message.text()).second)
            exit = std::max(exit, fail(plan.error()));
    }
    return exit;
}

} // namespace

Command tileCommand()
{
    return {
        .name = "tile",
        .summary = "Build your operator's tiling function without the SDK, and run it on cases.",
        .details = R"(This compiles and runs the C++ in DIR, with your rights.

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
be run has error instead; the others still run, and the exit code is not 0.)",
        .examples = {"opwright tile resources/examples/add_bias --cases "
                     "resources/examples/add_bias/cases.jsonl"},
        .options = withBuildOptions(
            {{.names = "DIR", .help = "An operator's folder, or a tree of them", .required = true},
             {.names = "--cases",
              .valueName = "FILE",
              .help = "The cases, one on each line",
              .required = true},
             flagOption("--log", "Keep every log line, not only errors"),
             formatOption({"json"})}),
        .run = runTile};
}

} // namespace opwright::cli

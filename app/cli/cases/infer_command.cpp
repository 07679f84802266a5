#include "app/cli/cases/infer_command.h"

#include "app/cli/operator/operator_commands.h"
#include "app/cli/output.h"
#include "core/files.h"
#include "core/text.h"
#include "runner/cases/case_file.h"

#include <set>

namespace opwright::cli {
namespace {

Exit runInfer(const Arguments& arguments)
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
        printWarning(Message::tr("{} holds no cases", arguments.value("--cases")));
    const runner::CaseResults results = runner::runCaseFile(
        arguments.value("DIR"), file.cases,
        arguments.has("--log") ? runner::Logging::All : runner::Logging::Errors,
        ProgressLine(Message::tr("Inferring")).progress(), *options, runner::Purpose::Inference);
    printDiagnostics(results.diagnostics, stderr);

    Exit exit = file.errors.empty() ? Exit::Done : Exit::BadInput;
    std::set<std::string> reported;
    for (std::size_t index = 0; index < file.cases.size(); ++index) {
        const Result<tiling::Plan>& plan = results.plans[index];
        print(jsonLine(runner::inferenceJson(plan, results.warnings[index])));
        if (!plan && !file.cases[index].error
            && reported.insert(plan.error().message.text()).second)
            exit = std::max(exit, fail(plan.error()));
    }
    return exit;
}

} // namespace

Command inferCommand()
{
    return {
        .name = "infer",
        .summary = "Run your operator's shape inference on cases, without the SDK.",
        .details = R"(This compiles and runs the C++ in DIR, with your rights.

The cases are those of 'tile'. Every output's shape is inferred, also where the case gives
one, and so is each dtype that it leaves out. A case without outputs gets the declared ones.
An extent of -1 is unknown, and the shape [-2] has an unknown rank.

Each case gives one line of JSON: ok, outputShapes and outputDtypes; and where there are any,
fault (how it crashed or hung), hazards, warnings (about the case itself) and log. A case
that is refused, crashes or hangs is a result, and the exit code stays 0. A line that cannot
be run has error instead; the others still run, and the exit code is not 0.)",
        .examples = {"opwright infer resources/examples/add_bias --cases "
                     "resources/examples/add_bias/cases.jsonl"},
        .options = withBuildOptions(
            {{.names = "DIR", .help = "An operator's folder, or a tree of them", .required = true},
             {.names = "--cases",
              .valueName = "FILE",
              .help = "The cases, one on each line",
              .required = true},
             flagOption("--log", "Keep every log line, not only errors"),
             formatOption({"json"})}),
        .run = runInfer};
}

} // namespace opwright::cli

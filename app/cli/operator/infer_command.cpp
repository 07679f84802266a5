#include "app/cli/operator/given_cases.h"
#include "app/cli/operator/operator_commands.h"
#include "app/cli/output.h"

namespace opwright::cli {
namespace {

Exit runInfer(const Arguments& arguments)
{
    const Result<GivenCases> given = readGivenCases(arguments);
    if (!given)
        return fail(given.error());
    printBadLines(*given, arguments);
    const runner::CaseFile& file = given->file;
    const runner::CaseResults results =
        runner::runCaseFile(arguments.value("DIR"), file.cases, given->logging,
                            ProgressLine(Message::tr("Inferring")).progress(), given->options,
                            runner::Purpose::Inference);
    printDiagnostics(results.diagnostics, stderr);

    CaseFailures failures;
    for (std::size_t index = 0; index < file.cases.size(); ++index) {
        const Result<tiling::Plan>& plan = results.plans[index];
        print(jsonLine(runner::inferenceJson(plan, results.warnings[index])));
        if (!plan)
            failures.add(file.cases[index], plan.error());
    }
    return failures.report(file);
}

} // namespace

Command inferCommand()
{
    return {.name = "infer",
            .summary = "Run your operator's shape inference on cases, without the SDK.",
            .details = R"(This compiles and runs the C++ in DIR, with your permissions.

The cases are those of 'tile'. Every output's shape is inferred, also where the case gives
one, and so is each dtype that it leaves out. A case without outputs gets the declared ones.
An axis size of -1 is unknown, and the shape [-2] has an unknown rank.

Each case gives one line of JSON: ok, outputShapes and outputDtypes; and where there are any,
fault (how it crashed or hung), hazards, warnings (about the case itself) and log. A case
that is refused, crashes or hangs is a result, and the exit code stays 0. A line that cannot
be run has error instead; the others still run, and the exit code is not 0.)",
            .examples = {"opwright infer resources/examples/add_bias --cases "
                         "resources/examples/add_bias/cases.jsonl"},
            .options = withCaseFileOptions({formatOption({"json"})}),
            .run = runInfer};
}

} // namespace opwright::cli

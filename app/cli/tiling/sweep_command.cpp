#include "app/cli/operator/operator_commands.h"
#include "app/cli/output.h"
#include "app/cli/tiling/sweep_options.h"
#include "app/cli/tiling/tiling_commands.h"
#include "check/suppression.h"
#include "core/text.h"
#include "tiling/cross/function.h"
#include "tiling/sweep/session_file.h"
#include "tiling/sweep/writers.h"

namespace opwright::cli {

namespace {

/// Only a folder on the command line is run, never one that a session names.
Result<tiling::FunctionPtr> givenFunction(const Arguments& arguments,
                                          const std::optional<tiling::Session>& saved)
{
    if (arguments.has("DIR"))
        return loadGivenOperator(arguments.value("DIR"), arguments,
                                 saved ? saved->request.opType : "");
    if (saved && !saved->folder.empty())
        return usageError(Message::tr(
            "the session is about the operator in {}; give that folder to run it", saved->folder));
    return tiling::cross::function();
}

tiling::SweepSpec withGivenMeasures(tiling::SweepSpec spec, const Arguments& arguments)
{
    if (arguments.has("--kernel"))
        spec.depth = tiling::SweepSpec::Depth::Kernel;
    if (arguments.has("--measure"))
        spec.measures.clear();
    for (const std::string& list : arguments.values("--measure")) {
        for (const std::string_view key : split(list, ','))
            spec.measures.emplace_back(trimmed(key));
    }
    return spec;
}

Result<tiling::Sweep> runGivenSweep(const Arguments& arguments)
{
    std::optional<tiling::Session> saved;
    if (arguments.has("--session")) {
        Result<tiling::Session> loaded = tiling::loadSession(arguments.value("--session"));
        if (!loaded)
            return Failure(loaded.error());
        saved = std::move(*loaded);
    }
    const Result<tiling::FunctionPtr> function = givenFunction(arguments, saved);
    return function
        .and_then([&](const tiling::FunctionPtr& given) {
            return givenSweep(arguments, given->description(), saved);
        })
        .and_then([&](const tiling::SweepSpec& spec) {
            const auto own = std::dynamic_pointer_cast<const runner::OperatorFunction>(*function);
            const tiling::FunctionPtr swept = own ? withSweptStructs(own, spec) : *function;
            return tiling::runSweep(swept, withGivenMeasures(spec, arguments),
                                    ProgressLine(Message::tr("Sweeping")).progress());
        });
}

Exit runSweepCommand(const Arguments& arguments)
{
    const Result<tiling::Sweep> sweep = runGivenSweep(arguments);
    if (!sweep)
        return fail(sweep.error());
    const std::string format = arguments.value("--format");
    if (format == "csv")
        tiling::writeSweepCsv(*sweep, print);
    else if (format == "json")
        tiling::writeSweepJson(*sweep, print);
    else if (format == "sarif")
        printedAsSarif(
            arguments,
            check::withoutTurnedOff(tiling::sweepFindings(*sweep), arguments.value("DIR")));
    else
        print(tiling::sweepSummary(*sweep, translator()));
    return Exit::Done;
}

} // namespace

Command sweepCommand()
{
    std::vector<Option> options = sweepOptionList();
    options.insert(options.begin(),
                   {.names = "DIR",
                    .help = "Your operator's folder, which is compiled and run; Cross by default"});
    options.insert(options.end(),
                   {{.names = "--session",
                     .valueName = "FILE",
                     .help = "Start from a session saved in the window"},
                    {.names = "--measure",
                     .valueName = "KEYS",
                     .help = "What to record, separated by commas",
                     .takes = Option::Takes::Many},
                    {.names = "--kernel",
                     .help = "Run the kernel on every case, whatever the measures",
                     .takes = Option::Takes::Nothing},
                    formatOption({"text", "csv", "json", "sarif"})});
    return {
        .name = "sweep",
        .summary = "Tile every case in a range of shapes, attributes, UB sizes or core counts.",
        .details =
            R"(A range is KNOB=FROM:TO[:STEP] and includes both ends. A knob is ub, cores, axis0 (an axis
of the first input, which the same axis of other tensors follows), input1.axis0 (an axis of
one input alone) or attr.NAME. Axes joined by + are tied, and always have the same size:
input0.axis1+input1.axis0=1:64. A float attribute takes decimals: attr.alpha=0:1:0.05.
Without --over, the axis written as a letter (Nx3x1024) runs from 1 to 4096, or else the
longest axis is swept around its value. Without --dtype or --lines, there is a line for
each dtype.

The measures of Cross are tiles and blockDim, the default, and tileDataNum, ubUse,
balance, coreUse, busiestCore, ubBytes, intervalNum, loopTimes, tilingKey and workspace.
Those of your operator are blockDim, tilingKey, workspace, tilingBytes and the fields of
its tiling structs. A case has no value for a field that its own struct lacks. The measures
tiles, ubUse, ubBytes and coverage run your kernel on every case, as --kernel does.

Text sums up each line, says where its findings are, and why its first untiled case failed.
CSV has a row for each case: line, the swept values, the measures, and under hazards the
rules that it breaks. JSON has function, axes, hostOnly, keys (key, arguments) where tiling
keys have template arguments, and lines, each line with label, hazards (rule, severity,
cases, first, last, message) and cases. SARIF has one finding for each rule on each line.
A case that cannot be tiled, also by a crash, has no numbers and breaks the rule no-plan.
Integers have all their digits in every format.)",
        .examples = {"opwright sweep --shape 8x3x100000 --dim 1 --dtype float16",
                     "opwright sweep --shape Nx3x1024 --dim 1 --over axis0=1:64 --format csv",
                     "opwright sweep resources/examples/row_sum --over axis1=1:20000 --measure "
                     "rowsPerTile"},
        .options = withBuildOptions(std::move(options)),
        .run = runSweepCommand};
}

} // namespace opwright::cli

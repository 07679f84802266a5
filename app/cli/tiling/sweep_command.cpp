#include "app/cli/output.h"
#include "app/cli/tiling/tiling_commands.h"
#include "core/text.h"
#include "tiling/cross/function.h"
#include "tiling/sweep/session.h"
#include "tiling/sweep/writers.h"

namespace opwright::cli {

namespace {

/// Without `--over`, the range is the one that the window would chart.
Result<tiling::SweepSpec> givenCaseSweep(const Arguments& arguments,
                                         const tiling::Description& description,
                                         const std::optional<tiling::Session>& saved)
{
    tiling::CaseOptions options = givenCase(arguments);
    for (const std::string& assignment : arguments.values("--attr"))
        options.attributes.push_back(assignment);
    if (arguments.has("--case"))
        options.json = arguments.value("--case");
    std::optional<std::size_t> freeAxis;
    if (options.shape) {
        const Result<ShapePattern> pattern = parseShapePattern(*options.shape);
        if (!pattern)
            return Failure(pattern.error());
        options.shape = shapeText(pattern->shape);
        freeAxis = pattern->freeAxis;
    }
    const Result<tiling::Request> request =
        tiling::applyOptions(description, saved ? saved->request : description.example, options);
    if (!request)
        return Failure(request.error());

    tiling::Session session = saved.value_or(tiling::startingSession(description, *request));
    tiling::moveToCase(session, description, *request);
    if (!saved && options.dtype)
        session.chart.lines = {};
    if (freeAxis)
        session.chart.axis = {{tiling::Knob::Kind::Extent, *freeAxis}, 1, 4096};
    return session.view == "map" ? session.mapSpec() : session.chartSpec();
}

Result<tiling::SweepSpec> withGivenRanges(tiling::SweepSpec spec, const Arguments& arguments)
{
    if (arguments.has("--over"))
        spec.axes.clear();
    for (const std::string& text : arguments.values("--over")) {
        const Result<tiling::Axis> axis = tiling::parseAxis(text);
        if (!axis)
            return Failure(axis.error());
        spec.axes.push_back(*axis);
    }
    if (arguments.has("--lines")) {
        Result<tiling::Lines> lines = tiling::parseLines(arguments.value("--lines"));
        if (!lines)
            return Failure(lines.error());
        spec.lines = std::move(*lines);
    }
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
    const tiling::FunctionPtr& function = tiling::cross::function();
    const ProgressLine line("Sweeping");
    return givenCaseSweep(arguments, function->description(), saved)
        .and_then([&](const tiling::SweepSpec& spec) { return withGivenRanges(spec, arguments); })
        .and_then([&](const tiling::SweepSpec& spec) {
            return tiling::runSweep(function, spec, line.progress());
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
    else
        print(tiling::sweepSummary(*sweep));
    return Exit::Done;
}

} // namespace

Command sweepCommand()
{
    std::vector<Option> options = caseOptionList();
    options.insert(
        options.end(),
        {{.names = "--attr",
          .valueName = "NAME=VALUE",
          .help = "Set an attribute",
          .takes = Option::Takes::Many},
         {.names = "--case", .valueName = "JSON", .help = "A whole case, as in a saved session"},
         {.names = "--session",
          .valueName = "FILE",
          .help = "Start from a session saved in the window"},
         {.names = "--over",
          .valueName = "RANGE",
          .help = "As axis0=1:4096, cores=1:64 or ub=16K:256K:1K; twice for a map",
          .takes = Option::Takes::Many},
         {.names = "--lines",
          .valueName = "LINES",
          .help = "none, dtype, ub or soc, optionally with values: ub=64K,128K"},
         {.names = "--measure",
          .valueName = "KEYS",
          .help = "What to record, parted by commas",
          .takes = Option::Takes::Many},
         formatOption({"text", "csv", "json"})});
    return {
        .name = "sweep",
        .summary = "Tile every case in a range of shapes, UB sizes or core counts.",
        .details =
            R"(A range is KNOB=FROM:TO[:STEP] and includes both ends. Without --over, the axis written
as a letter (Nx3x1024) runs from 1 to 4096, or else the longest axis is swept around its
value. Without --dtype or --lines, there is a line for each dtype.

The measures of Cross are tiles and blockDim, the default, and tileDataNum, ubUse,
balance, coreUse, busiestCore, ubBytes, intervalNum, loopTimes, tilingKey and workspace.

Text sums up each line and says where its hazards are. CSV has a row for each case: line,
the swept values, the measures and hazards. JSON has function, axes and lines, each line
with label, hazards and cases. A case that cannot be tiled has no numbers and the hazard
no-plan.)",
        .examples = {"opwright sweep --shape 8x3x100000 --dim 1 --dtype float16",
                     "opwright sweep --shape Nx3x1024 --dim 1 --over axis0=1:64 --format csv"},
        .options = std::move(options),
        .run = runSweepCommand};
}

} // namespace opwright::cli

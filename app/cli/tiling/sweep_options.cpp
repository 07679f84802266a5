#include "app/cli/tiling/sweep_options.h"

#include "app/cli/tiling/case_options.h"

namespace opwright::cli {

namespace {

/// Without `--over`, the range is the one that the window would chart.
Result<tiling::SweepSpec> givenCaseSweep(const Arguments& arguments,
                                         const tiling::Description& description,
                                         const std::optional<tiling::Session>& saved)
{
    tiling::CaseOptions options = givenOperatorCase(arguments);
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
    if (options.dtype && session.chart.lines.by == tiling::Lines::By::Dtype)
        session.chart.lines = {};
    if (!freeAxis)
        return session.shownSpec();
    session.chart.axis = {{tiling::Knob::Kind::Extent, *freeAxis}, 1, 4096};
    return session.chartSpec();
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
    return spec;
}

} // namespace

std::vector<Option> operatorCaseOptionList()
{
    std::vector<Option> options = caseOptionList();
    options.insert(
        options.end(),
        {{.names = "--attr",
          .valueName = "NAME=VALUE",
          .help = "Set an attribute",
          .takes = Option::Takes::Many},
         {.names = "--case", .valueName = "JSON", .help = "A whole case, as in a saved session"},
         {.names = "--op-type",
          .valueName = "TYPE",
          .help = "Which operator, where the folder defines several"}});
    return options;
}

tiling::CaseOptions givenOperatorCase(const Arguments& arguments)
{
    tiling::CaseOptions options = givenCase(arguments);
    for (const std::string& assignment : arguments.values("--attr"))
        options.attributes.push_back(assignment);
    if (arguments.has("--case"))
        options.json = arguments.value("--case");
    return options;
}

std::vector<Option> sweepOptionList()
{
    std::vector<Option> options = operatorCaseOptionList();
    options.insert(options.end(),
                   {{.names = "--over",
                     .valueName = "RANGE",
                     .help = "As axis0=1:4096, attr.dim=0:3 or ub=16K:256K:1K; twice for a map",
                     .takes = Option::Takes::Many},
                    {.names = "--lines",
                     .valueName = "LINES",
                     .help = "none, dtype, ub or soc, optionally with values: ub=64K,128K"}});
    return options;
}

Result<tiling::SweepSpec> givenSweep(const Arguments& arguments,
                                     const tiling::Description& description,
                                     const std::optional<tiling::Session>& saved)
{
    return givenCaseSweep(arguments, description, saved)
        .and_then([&](const tiling::SweepSpec& spec) { return withGivenRanges(spec, arguments); });
}

} // namespace opwright::cli

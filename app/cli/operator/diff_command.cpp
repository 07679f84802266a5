#include "app/cli/operator/operator_commands.h"
#include "app/cli/output.h"
#include "app/cli/tiling/sweep_options.h"
#include "core/json.h"
#include "core/text.h"
#include "runner/diff/compare.h"
#include "runner/rules/changed_result.h"
#include "tiling/sweep/writers.h"

namespace opwright::cli {
namespace {

using runner::ChangedCase;
using runner::Comparison;
using runner::Difference;

void printChangesJson(const Comparison& comparison, const tiling::SweepSpec& spec)
{
    Json listed = Json::array();
    for (const ChangedCase& changed : comparison.listed) {
        Json json{{"line", changed.line}, {"soc", changed.soc}};
        for (std::size_t axis = 0; axis < spec.axes.size(); ++axis)
            json[tiling::knobName(spec.axes[axis].knob)] =
                tiling::knobValueJson(spec.axes[axis].knob, changed.values[axis]);
        for (const Difference& difference : changed.differences)
            json["differences"].push_back({{"what", difference.what},
                                           {"before", difference.before},
                                           {"after", difference.after}});
        listed.push_back(std::move(json));
    }
    print(jsonText({{"cases", comparison.cases},
                    {"tiled", comparison.tiled},
                    {"changed", comparison.changed},
                    {"chips", comparison.chips},
                    {"remarks", toJson(comparison.remarks)},
                    {"listed", std::move(listed)}}));
}

std::string changeText(const ChangedCase& changed, const Comparison& comparison,
                       const tiling::SweepSpec& spec)
{
    std::string place = changed.line;
    for (std::size_t axis = 0; axis < spec.axes.size(); ++axis)
        place += formatted(" {}={}", tiling::knobName(spec.axes[axis].knob),
                           tiling::knobValueText(spec.axes[axis].knob, changed.values[axis]));
    if (comparison.chips.size() > 1 && spec.lines.by != tiling::Lines::By::Soc)
        place += formatted(" ({})", changed.soc);
    return formatted("{}: {}", trimmed(place), runner::differencesText(changed.differences));
}

void printChangesText(const Comparison& comparison, const tiling::SweepSpec& spec)
{
    for (const ChangedCase& changed : comparison.listed)
        print(changeText(changed, comparison, spec) + '\n');
    const Message count = Message::tr("{} of {} cases changed", withThousands(comparison.changed),
                                      withThousands(comparison.cases));
    print(shown(comparison.listed.size() < comparison.changed
                    ? Message::tr("{}; --limit lists more", count)
                    : count)
          + '\n');
}

Diagnostics changesAsFindings(const Comparison& comparison, const tiling::SweepSpec& spec)
{
    Diagnostics all = comparison.remarks;
    for (const ChangedCase& changed : comparison.listed)
        all.push_back(
            rules::changedResult.finding(Message::verbatim(changeText(changed, comparison, spec))));
    return all;
}

Exit runDiff(const Arguments& arguments)
{
    const Result<std::int64_t> limit = parseSize(arguments.value("--limit"));
    Diagnostics ofBuilds;
    const auto before = limit.and_then([&](std::int64_t) {
        return loadGivenOperator(arguments.value("OLD"), arguments, {}, &ofBuilds);
    });
    const auto after = before.and_then([&](const auto&) {
        return loadGivenOperator(arguments.value("NEW"), arguments, {}, &ofBuilds);
    });
    const Result<tiling::SweepSpec> spec = after.and_then(
        [&](const auto& function) { return givenSweep(arguments, function->description()); });
    const Result<Comparison> comparison = spec.and_then([&](const tiling::SweepSpec& given) {
        return runner::compareVersions(*before, *after, given,
                                       {.maxListed = static_cast<std::size_t>(*limit),
                                        .everyChip = leavesChipOpen(givenOperatorCase(arguments))},
                                       ProgressLine(Message::tr("Comparing")).progress());
    });
    if (!comparison) {
        printedAsSarif(arguments, ofBuilds, {&comparison.error(), 1});
        return fail(comparison.error());
    }
    printChips(comparison->chips, comparison->remarks);
    if (!printedAsSarif(arguments, locatedIn(changesAsFindings(*comparison, *spec), **after)))
        (arguments.value("--format") == "json" ? printChangesJson : printChangesText)(*comparison,
                                                                                      *spec);
    if (!arguments.has("--strict"))
        return Exit::Done;
    return comparison->changed > 0 || comparison->tiled == 0 ? Exit::BadInput
                                                             : exitFor(comparison->remarks, true);
}

} // namespace

Command diffCommand()
{
    std::vector<Option> options = sweepOptionList();
    options.insert(options.begin(),
                   {{.names = "OLD", .help = "The folder of one version", .required = true},
                    {.names = "NEW", .help = "The folder of the other version", .required = true}});
    options.insert(
        options.end(),
        {{.names = "--limit",
          .valueName = "N",
          .help = "How many changed cases to list",
          .defaultValue = "1000"},
         flagOption("--strict",
                    "Exit with 1 if a case changed, or a chip was not compared on a tiled case"),
         formatOption({"text", "json", "sarif"})});
    return {
        .name = "diff",
        .summary = "List the cases of a sweep that two versions of your operator tile differently.",
        .details =
            R"(This compiles and runs the C++ in both folders, with your permissions.
The case and its ranges are given as for sweep, and start from the definition of NEW. They
run on each chip that either version lists, unless an option concerns the chip.

A case has changed if its result (tiled, refused, crash or hang), block dim, tiling key,
any workspace or the tiling data has. Fields are matched by name. JSON has cases, tiled (by
either version), changed, chips, remarks and listed, each listed case with line, soc, its
swept values and differences (what, before, after).)",
        .examples = {"opwright diff resources/examples/add_bias resources/examples/add_bias --over "
                     "axis0=1:500"},
        .options = withBuildOptions(std::move(options)),
        .run = runDiff};
}

} // namespace opwright::cli

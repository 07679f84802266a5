#include "tiling/cross/report.h"

#include "core/json.h"
#include "core/text.h"
#include "tiling/cross/hazards.h"
#include "tiling/cross/suggestion.h"

namespace opwright::tiling::cross {

namespace {

Json suggestionJson(const Tiling& vendor)
{
    const std::optional<Tiling> suggested = suggest(vendor);
    if (!suggested)
        return nullptr;
    return {{"tileDataNum", suggested->tileDataNum},
            {"blockDim", suggested->blockDim},
            {"tiles", suggested->tiles},
            {"ubBytes", suggested->ubBytes},
            {"busiestCore", busiestCoreVectors(*suggested)}};
}

Json simulationJson(const Simulation& simulation)
{
    Json runs = Json::array();
    for (const Run& run : simulation.faultyRuns)
        runs.push_back({{"first", run.first}, {"count", run.count}});
    return {{"correct", simulation.correct()},
            {"writtenOnce", simulation.writtenOnce},
            {"writtenAgain", simulation.writtenAgain},
            {"unwritten", simulation.unwritten},
            {"wrong", simulation.wrong ? Json(*simulation.wrong) : Json()},
            {"faultyRuns", std::move(runs)}};
}

Json tiledCaseJson(const TiledCase& tiled)
{
    const Tiling& t = tiled.tiling;
    Json hazards = Json::array();
    for (const Hazard& hazard : hazardsOf(t))
        hazards.push_back({{"rule", hazard.finding.rule},
                           {"severity", severityName(hazard.finding.severity)},
                           {"message", hazard.finding.message.text()},
                           {"advice", hazard.advice.text()}});
    return {{"shape", tiled.shape},
            {"dim", tiled.dim},
            {"dtype", dtypeName(t.dtype)},
            {"ub", t.ub},
            {"cores", t.cores},
            {"intervalNum", t.intervalNum},
            {"loopTimes", t.loopTimes},
            {"tileDataNum", t.tileDataNum},
            {"blockDim", t.blockDim},
            {"tilingKey", t.tilingKey},
            {"workspace", t.workspace},
            {"tiles", t.tiles},
            {"ubBytes", t.ubBytes},
            {"limiter", limiterName(t.limiter)},
            {"busiestCore", busiestCoreVectors(t)},
            {"tilingData", expectTilingData(tilingData(t))},
            {"hazards", std::move(hazards)},
            {"suggestion", suggestionJson(t)}};
}

std::string numbersText(const Tiling& t, const Message::Translator& translator)
{
    std::string text;
    const auto row = [&](std::string_view name, std::int64_t value, const Message& comment = {}) {
        const std::string line =
            formatted("{:<12}{:>14}  {}", name, withThousands(value), comment.text(translator));
        text += "  " + std::string(trimmed(line)) + '\n';
    };
    row("intervalNum", t.intervalNum);
    row("loopTimes", t.loopTimes);
    row("tileDataNum", t.tileDataNum, limiterText(t.limiter));
    row("tiles", t.tiles);
    row("blockDim", t.blockDim);
    row("ubBytes", t.ubBytes,
        Message::tr("That is {} of the UB.", measureText(Measure::Unit::Percent, ubPercent(t))));
    row("tilingKey", t.tilingKey);
    row("workspace", t.workspace);
    return text + formatted("  tilingData  \"{}\"\n", expectTilingData(tilingData(t)));
}

} // namespace

std::string reportText(const Report& report, const Message::Translator& translator)
{
    const Tiling& t = report.tiled.tiling;
    std::string text = Message::tr("Cross of {} along dim {}, {}, UB {} bytes, {} cores",
                                   shapeText(report.tiled.shape), report.tiled.dim,
                                   dtypeName(t.dtype), withThousands(t.ub), t.cores)
                           .text(translator)
        + "\n\n" + numbersText(t, translator) + '\n';
    for (const Step& step : report.steps)
        text += formatted("{}\n    {} = {}\n", step.what.text(translator), step.working,
                          withThousands(step.result));
    if (!report.steps.empty())
        text += '\n';
    const Message suggestion = suggestionText(t, suggest(t));
    for (const Hazard& hazard : hazardsOf(t)) {
        text += formatted("{}: {} [{}]\n", severityName(hazard.finding.severity),
                          hazard.finding.message.text(translator), hazard.finding.rule);
        if (hazard.advice.text(translator) != suggestion.text(translator))
            text += formatted("    {}\n", hazard.advice.text(translator));
    }
    text += Message::tr("Suggestion, from a model and not a device timing: {}", suggestion)
                .text(translator)
        + '\n';
    if (report.simulation)
        text += Message::tr("Simulation: {}", simulationText(*report.simulation)).text(translator)
            + '\n';
    return text;
}

std::string reportJson(const Report& report)
{
    Json json = tiledCaseJson(report.tiled);
    for (const Step& step : report.steps)
        json["steps"].push_back(
            {{"what", step.what.text()}, {"working", step.working}, {"result", step.result}});
    if (report.simulation)
        json["simulation"] = simulationJson(*report.simulation);
    return jsonText(json);
}

} // namespace opwright::tiling::cross

#include "tiling/sweep/writers.h"

#include "core/files.h"
#include "core/json.h"
#include "core/text.h"
#include "tiling/case_text.h"
#include "tiling/rules/no_plan.h"
#include "tiling/rules/unconfirmed_finding.h"
#include "tiling/traced.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>
#include <utility>

namespace opwright::tiling {

namespace {

constexpr std::size_t pieceBytes = std::size_t{1} << 16U;

/// How one format spells a case.
struct RowStyle
{
    std::string opening;
    /// What stands before each axis, then before each measure.
    std::vector<std::string> prefixes;
    std::string_view missing;
    /// From the last number to the end of the row.
    std::function<std::string(const std::vector<std::string>& rules)> closing;
    std::string_view separator;
};

std::vector<std::string> columnKeys(const Sweep& sweep)
{
    std::vector<std::string> keys;
    keys.reserve(sweep.spec.axes.size() + sweep.measures.size());
    for (const Axis& axis : sweep.spec.axes)
        keys.push_back(knobName(axis.knob));
    for (const Measure& measure : sweep.measures)
        keys.push_back(measure.key);
    return keys;
}

void appendNumber(std::string& text, Value exact, std::string_view missing)
{
    const double value = exact.nearest();
    if (!std::isfinite(value)) {
        text += missing;
    } else if (exact.remainder() != 0) {
        text += exact.text();
    } else {
        std::array<char, 32> digits{};
        char* const end = exact.isInteger()
            ? std::to_chars(digits.begin(), digits.end(), value, std::chars_format::fixed).ptr
            : std::to_chars(digits.begin(), digits.end(), value).ptr;
        text.append(digits.data(), end);
    }
}

void writeRows(const Sweep& sweep, const Series& series, const RowStyle& style,
               const TextSink& sink)
{
    std::map<HazardMask, std::string> closings;
    std::string text;
    for (std::size_t index = 0; index < sweep.size(); ++index) {
        text += index == 0 ? "" : style.separator;
        text += style.opening;
        auto prefix = style.prefixes.begin();
        for (std::size_t axis = 0; axis < sweep.spec.axes.size(); ++axis)
            text +=
                *prefix++ + knobValueText(sweep.spec.axes[axis].knob, sweep.valueAt(index, axis));
        for (std::size_t measure = 0; measure < series.values.size(); ++measure)
            appendNumber(text += *prefix++, series.value(measure, index), style.missing);

        std::string& closing = closings[series.hazards[index]];
        if (closing.empty()) {
            std::vector<std::string> names;
            for (const HazardRule& rule :
                 rulesIn(sweep.function->description(), series.hazards[index]))
                names.push_back(rule.rule);
            closing = style.closing(names);
        }
        text += closing;
        if (text.size() >= pieceBytes)
            sink(std::exchange(text, {}));
    }
    sink(text);
}

std::string placeText(const Sweep& sweep, std::size_t index)
{
    std::vector<std::string> parts;
    parts.reserve(sweep.spec.axes.size());
    for (std::size_t axis = 0; axis < sweep.spec.axes.size(); ++axis)
        parts.push_back(
            formatted("{}={}", knobName(sweep.spec.axes[axis].knob),
                      knobValueText(sweep.spec.axes[axis].knob, sweep.valueAt(index, axis))));
    return joined(parts, " ");
}

Json placeJson(const Sweep& sweep, std::size_t index)
{
    Json place;
    for (std::size_t axis = 0; axis < sweep.spec.axes.size(); ++axis)
        place[knobName(sweep.spec.axes[axis].knob)] =
            knobValueJson(sweep.spec.axes[axis].knob, sweep.valueAt(index, axis));
    return place;
}

Message hazardPlaces(const Sweep& sweep, const HazardSummary& summary)
{
    const std::string& rule = summary.rule.rule;
    const std::string first = placeText(sweep, summary.first);
    const std::string last = placeText(sweep, summary.last);
    if (summary.cases == 1)
        return Message::tr("{} in one case, at {}", rule, first);
    if (summary.stretches == 1 && sweep.spec.axes.size() == 1)
        return Message::tr("{} in all {} cases from {} to {}", rule, withThousands(summary.cases),
                           first, last);
    return Message::tr("{} in {} cases, the first at {} and the last at {}", rule,
                       withThousands(summary.cases), first, last);
}

Json hazardSummariesJson(const Sweep& sweep, const Series& series)
{
    Json hazards = Json::array();
    for (const HazardSummary& summary : summariseHazards(sweep.function->description(), series))
        hazards.push_back({{"rule", summary.rule.rule},
                           {"severity", severityName(summary.rule.severity)},
                           {"cases", summary.cases},
                           {"first", placeJson(sweep, summary.first)},
                           {"last", placeJson(sweep, summary.last)},
                           {"message", hazardPlaces(sweep, summary).text()}});
    return hazards;
}

bool leavesKernelOut(const Sweep& sweep)
{
    return sweep.kernelStrides.empty() && hasTracedMeasures(sweep.function->description());
}

Message rangeText(Measure::Unit unit, const std::pair<Value, Value>& range)
{
    const auto& [least, greatest] = range;
    if (least.empty())
        return Message::tr("no values");
    const std::string low = measureText(unit, least);
    return least == greatest ? Message::verbatim(low)
                             : Message::tr("from {} to {}", low, measureText(unit, greatest));
}

/// One case again, since a sweep keeps no words. It has the kernel's findings if the sweep has.
Result<Plan> replanned(const Sweep& sweep, std::size_t line, std::size_t index)
{
    const Function& function = *sweep.function;
    const Request request = sweep.requestAt(line, index);
    return function.plan(request, {}).map([&](const Plan& plan) {
        return sweep.kernelStrides.empty() || !plan.ok
            ? plan
            : withTrace(function.description(), plan, function.trace(request, plan, {}));
    });
}

/// As the first case that has it words it.
Diagnostic firstFindingOf(const Sweep& sweep, std::size_t line, const HazardSummary& summary)
{
    const Result<Plan> plan = replanned(sweep, line, summary.first);
    for (const Hazard& hazard : plan ? plan->hazards : std::vector<Hazard>()) {
        if (hazard.finding.severity == summary.rule.severity
            && (hazard.finding.rule == summary.rule.rule
                || summary.rule.rule == rules::unconfirmedFinding.name)) {
            Diagnostic finding = hazard.finding;
            finding.advice = hazard.advice;
            return finding;
        }
    }
    return {summary.rule.rule, summary.rule.severity, refusalOf(plan)};
}

/// What a case says, as "at axis0=5: the rest".
Message saidAt(const Sweep& sweep, std::size_t index, const Diagnostic& finding)
{
    const std::string place = finding.range
        ? formatted(" ({}:{})", fileNameOf(finding.file()), finding.begin().line)
        : "";
    return Message::tr("at {}: {}{}", placeText(sweep, index), finding.message, place);
}

std::string keysJson(const Sweep& sweep)
{
    std::vector<std::string> keys;
    keys.reserve(sweep.keyArguments.size());
    for (const auto& [key, arguments] : sweep.keyArguments)
        keys.push_back(
            formatted(R"({{"key":{},"arguments":{}}})", key.text(), compactJson(arguments)));
    return keys.empty() ? "" : formatted(R"("keys":[{}],)", joined(keys, ","));
}

std::string lineSummary(const Sweep& sweep, std::size_t line, const Message::Translator& translator)
{
    const Series& series = sweep.series[line];
    std::string text = series.line.label + '\n';
    for (std::size_t column = 0; column < sweep.measures.size(); ++column) {
        const Measure& measure = sweep.measures[column];
        text += formatted("  {:<14} {}\n", measure.key,
                          rangeText(measure.unit, series.rangeOf(column)).text(translator));
    }
    for (const HazardSummary& summary : summariseHazards(sweep.function->description(), series)) {
        text += formatted("  {}: {}\n", severityName(summary.rule.severity),
                          hazardPlaces(sweep, summary).text(translator));
        const bool tiled = (series.hazards[summary.first] & noPlanBit) == 0;
        if (tiled ? !sweep.kernelStrides.empty() : summary.rule.rule == rules::noPlan.name)
            text += formatted("    {}\n",
                              saidAt(sweep, summary.first, firstFindingOf(sweep, line, summary))
                                  .text(translator));
    }
    return text;
}

} // namespace

Json knobValueJson(Knob knob, std::int64_t value)
{
    return Json::parse(knobValueText(knob, value));
}

void writeSweepCsv(const Sweep& sweep, const TextSink& sink)
{
    std::string header = "line";
    RowStyle style{.closing = [](const auto& rules) { return ',' + joined(rules, " ") + '\n'; }};
    for (const std::string& key : columnKeys(sweep)) {
        header += ',' + csvText(key);
        style.prefixes.emplace_back(",");
    }
    sink(header + ",hazards\n");
    for (const Series& series : sweep.series) {
        style.opening = csvText(series.line.label);
        writeRows(sweep, series, style, sink);
    }
}

void writeSweepJson(const Sweep& sweep, const TextSink& sink)
{
    const Description& description = sweep.function->description();
    RowStyle style{
        .opening = "{",
        .missing = "null",
        .closing = [](const auto& rules) { return ",\"hazards\":" + compactJson(rules) + '}'; },
        .separator = ",\n"};
    for (const std::string& key : columnKeys(sweep))
        style.prefixes.push_back((style.prefixes.empty() ? "" : ",") + compactJson(key) + ':');

    Json axes = Json::array();
    for (const Axis& axis : sweep.spec.axes)
        axes.push_back({{"name", knobName(axis.knob)},
                        {"from", knobValueJson(axis.knob, axis.from)},
                        {"to", knobValueJson(axis.knob, axis.to)},
                        {"step", knobValueJson(axis.knob, axis.step)}});
    sink(formatted(R"({{"function":{},"axes":{},"hostOnly":{},{}"lines":[)",
                   compactJson(description.name), compactJson(axes), leavesKernelOut(sweep),
                   keysJson(sweep)));
    for (const Series& series : sweep.series) {
        sink(formatted("{}\n{{\"label\":{},\"hazards\":{},\"cases\":[\n",
                       &series == &sweep.series.front() ? "" : ",", compactJson(series.line.label),
                       compactJson(hazardSummariesJson(sweep, series))));
        writeRows(sweep, series, style, sink);
        sink("\n]}");
    }
    sink("]}\n");
}

std::string sweepSummary(const Sweep& sweep, const Message::Translator& translator)
{
    const Description& description = sweep.function->description();
    std::string text;
    const auto say = [&](const Message& line) { text += line.text(translator) + '\n'; };
    std::vector<std::string> axes(sweep.spec.axes.size());
    std::ranges::transform(sweep.spec.axes, axes.begin(), axisText);
    const std::size_t cases = sweep.size() * sweep.series.size();
    say(Message::tr(
        "{} of {} over {}: {}", description.name, sharedCaseText(sweep.spec), joined(axes, " "),
        cases == 1 ? Message::tr("1 case") : Message::tr("{} cases", withThousands(cases))));
    // The shapes of a user's other inputs are guesses until the user sets them.
    if (!description.folder.empty() && sweep.spec.base.inputs.size() > 1)
        say(Message::tr("Inputs of the first case, which --case sets one by one: {}",
                        inputsText(sweep.requestAt(0, 0))));
    for (std::size_t line = 0; line < sweep.series.size(); ++line)
        text += '\n' + lineSummary(sweep, line, translator);
    if (!sweep.keyArguments.empty() || leavesKernelOut(sweep))
        text += '\n';
    for (const auto& [key, arguments] : sweep.keyArguments)
        say(Message::tr("Key {} stands for {}", key.text(), arguments));
    if (leavesKernelOut(sweep))
        say(Message::tr("Only the tiling function was run. Add --kernel to check the kernel too."));
    return text;
}

Diagnostics sweepFindings(const Sweep& sweep)
{
    Diagnostics findings;
    for (std::size_t line = 0; line < sweep.series.size(); ++line) {
        for (const HazardSummary& summary :
             summariseHazards(sweep.function->description(), sweep.series[line])) {
            Diagnostic& finding = findings.emplace_back(firstFindingOf(sweep, line, summary));
            finding.message = Message::tr("{}: {}. In the first: {}", sweep.series[line].line.label,
                                          hazardPlaces(sweep, summary), finding.message);
        }
    }
    return findings;
}

} // namespace opwright::tiling

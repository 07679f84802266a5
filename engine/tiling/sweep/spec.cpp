#include "tiling/sweep/spec.h"

#include "core/text.h"
#include "tiling/case_options.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace opwright::tiling {

namespace {

constexpr std::array<std::string_view, 4> lineKinds{"none", "dtype", "ub", "soc"};

std::vector<std::string> usualLineValues(const Description& description, const Request& base,
                                         Lines::By by)
{
    std::vector<std::string> values;
    std::string current;
    if (by == Lines::By::Dtype) {
        for (const Dtype dtype : leadDtypes(description))
            values.emplace_back(dtypeName(dtype));
        current = dtypeName(base.inputs.empty() ? Dtype() : base.inputs.front().dtype);
    } else if (by == Lines::By::Ub) {
        values = {"32K", "64K", "128K"};
        current = sizeText(static_cast<std::int64_t>(base.soc.ubBytes));
    } else {
        values = {"Ascend310P3", "Ascend910B2", "Ascend910B4", "Ascend950"};
        current = base.soc.name;
    }
    if (std::ranges::find(values, current) == values.end())
        values.push_back(current);
    return values;
}

std::string shellCommand(std::vector<std::string> words)
{
    for (std::string& word : words)
        word = shellWord(word);
    return joined(words, " ");
}

} // namespace

std::int64_t Axis::nearest(double value) const
{
    const double index = (value - static_cast<double>(from)) / static_cast<double>(step);
    return std::llround(std::clamp(index, 0.0, static_cast<double>(count() - 1)));
}

Axis axisAround(const Request& request, Knob knob, std::int64_t cases)
{
    const bool ub = knob.kind == Knob::Kind::Ub;
    const std::int64_t value = std::min(knobValue(request, knob), highestValue(knob));
    const std::int64_t shortest = ub ? 256 * 1024 : 128;
    const auto reach = static_cast<std::uint64_t>(std::max(value + value / 4, shortest));
    const std::int64_t to =
        std::min(static_cast<std::int64_t>(std::bit_ceil(reach)), highestValue(knob));
    const std::int64_t step = std::max<std::int64_t>(ceilDiv(to, cases), ub ? 32 : 1);
    // Below a sixteenth of a real UB the tile count would dwarf the rest of the chart.
    return {knob, ub ? std::max(step, std::min(shortest / 16, value)) : step, to, step};
}

Result<> checkAxis(const Axis& axis)
{
    if (axis.step < 1)
        return usageError(Message::tr("the step of a sweep must be at least 1"));
    if (axis.from > axis.to)
        return usageError(Message::tr("the range {} to {} runs backwards", axis.from, axis.to));
    if (axis.from < lowestValue(axis.knob) || axis.to > highestValue(axis.knob))
        return usageError(Message::tr("{} can be swept from {} to {}", knobName(axis.knob),
                                      lowestValue(axis.knob),
                                      withThousands(highestValue(axis.knob))));
    return {};
}

Result<Axis> parseAxis(std::string_view text)
{
    const std::vector<std::string_view> sides = split(text, '=');
    const std::vector<std::string_view> numbers = split(sides.back(), ':');
    if (sides.size() != 2 || numbers.size() < 2 || numbers.size() > 3)
        return usageError(Message::tr(
            "'{}' is not a range; write it as axis0=1:4096, cores=1:64 or ub=16K:256K:1K",
            abridged(text)));
    const Result<Knob> knob = parseKnob(trimmed(sides.front()));
    if (!knob)
        return Failure(knob.error());
    std::array<std::int64_t, 3> values{0, 0, 1};
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const Result<std::int64_t> value = parseSize(numbers[index]);
        if (!value)
            return Failure(value.error());
        values[index] = *value;
    }
    const Axis axis{*knob, values[0], values[1], values[2]};
    return checkAxis(axis).map([&] { return axis; });
}

std::string axisText(const Axis& axis)
{
    return formatted("{}={}:{}", knobName(axis.knob), sizeText(axis.from), sizeText(axis.to))
        + (axis.step == 1 ? "" : ':' + sizeText(axis.step));
}

Result<Lines> parseLines(std::string_view text)
{
    const std::size_t equals = text.find('=');
    const auto* const kind = std::ranges::find(lineKinds, trimmed(text.substr(0, equals)));
    if (kind == lineKinds.end())
        return usageError(Message::tr(
            "'{}' names no lines; write dtype, ub or soc, or a list such as ub=64K,128K",
            abridged(text)));
    Lines lines{static_cast<Lines::By>(kind - lineKinds.begin()), {}};
    if (equals != std::string_view::npos) {
        for (const std::string_view value : split(text.substr(equals + 1), ',')) {
            if (!trimmed(value).empty())
                lines.values.emplace_back(trimmed(value));
        }
    }
    return lines;
}

std::string linesText(const Lines& lines)
{
    return std::string(lineKinds[static_cast<std::size_t>(lines.by)])
        + (lines.values.empty() ? "" : '=' + joined(lines.values, ","));
}

Result<std::vector<Line>> resolveLines(const Description& description, const Request& base,
                                       const Lines& lines)
{
    if (lines.by == Lines::By::Nothing) {
        const std::string_view label =
            base.inputs.empty() ? description.name : dtypeName(base.inputs.front().dtype);
        return std::vector<Line>{{std::string(label), base}};
    }
    if (lines.values.size() > maxSweepLines)
        return inputError(Message::tr("a sweep has at most {} lines", maxSweepLines));

    std::vector<Line> resolved;
    for (const std::string& value :
         lines.values.empty() ? usualLineValues(description, base, lines.by) : lines.values) {
        CaseOptions options;
        if (lines.by == Lines::By::Dtype)
            options.dtype = value;
        else if (lines.by == Lines::By::Ub)
            options.ub = value;
        else if (value != base.soc.name) // The case's own chip keeps its UB size and cores.
            options.soc = value;
        Result<Request> request = applyOptions(description, base, options);
        if (!request)
            return Failure(request.error());
        resolved.push_back({value, std::move(*request)});
    }
    return resolved;
}

bool sweepAlike(const Request& left, const Request& right, std::span<const Axis> axes)
{
    const std::vector<Knob> available = knobsOf(left);
    std::vector<Knob> knobs;
    std::vector<std::int64_t> highest;
    for (const Axis& axis : axes) {
        if (std::ranges::find(available, axis.knob) == available.end())
            return false;
        knobs.push_back(axis.knob);
        highest.push_back(highestValue(axis.knob));
    }
    return available == knobsOf(right)
        && Variation(left, knobs).with(highest) == Variation(right, knobs).with(highest);
}

std::string sweepCommand(const Description& description, const SweepSpec& spec)
{
    std::vector<std::string> words{"opwright", "sweep"};
    if (!description.folder.empty())
        words.push_back(description.folder);
    for (std::string& word : caseArguments(description, spec.base))
        words.push_back(std::move(word));
    for (const Axis& axis : spec.axes)
        words.insert(words.end(), {"--over", axisText(axis)});
    if (spec.lines.by != Lines::By::Nothing)
        words.insert(words.end(), {"--lines", linesText(spec.lines)});
    words.insert(words.end(), {"--measure", joined(spec.measures, ","), "--format", "csv"});
    return shellCommand(std::move(words));
}

std::string caseCommand(const Description& description, const Request& request)
{
    std::vector<std::string> words = caseArguments(description, request);
    if (description.folder.empty() && words.front() != "--case") {
        words.insert(words.begin(), {"opwright", "cross"});
        return shellCommand(std::move(words));
    }
    const Knob cores{Knob::Kind::Cores};
    SweepSpec spec{request, {{cores, request.soc.cores, request.soc.cores}}, {}, {}};
    for (const Measure& measure : description.measures)
        spec.measures.push_back(measure.key);
    return sweepCommand(description, spec);
}

} // namespace opwright::tiling

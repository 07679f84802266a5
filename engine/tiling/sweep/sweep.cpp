#include "tiling/sweep/sweep.h"

#include "core/text.h"
#include "tiling/traced.h"

#include <algorithm>
#include <functional>
#include <limits>
#include <numeric>

namespace opwright::tiling {

namespace {

/// Few enough to cancel at once; or, where cases go to a child process, enough to pay for its
/// start.
std::size_t casesPerBatch(const Sweep& sweep)
{
    if (!sweep.kernelStrides.empty())
        return 128;
    return sweep.function->description().instant ? 8192 : 32768;
}

bool runsKernel(const Sweep& sweep)
{
    if (sweep.spec.depth == SweepSpec::Depth::ByMeasures)
        return std::ranges::any_of(sweep.measures, &Measure::traced);
    return sweep.spec.depth != SweepSpec::Depth::Host
        && hasTracedMeasures(sweep.function->description());
}

/// Moves what is not 0 in `batch` to `kept`, which stands for `cases` cases.
void keepRemainders(std::span<Remainder> batch, std::size_t first, std::size_t cases,
                    std::vector<Remainder>& kept)
{
    // All are 0 if the first is and each equals the next, which is one quick `memcmp`.
    if (batch.front() == 0 && std::equal(batch.begin() + 1, batch.end(), batch.begin()))
        return;
    kept.resize(cases);
    std::ranges::copy(batch, std::span(kept).subspan(first).begin());
    std::ranges::fill(batch, Remainder());
}

/// The cases of one line.
Result<std::size_t> countCases(const SweepSpec& spec, std::size_t lines)
{
    auto cases = static_cast<double>(lines);
    for (const Axis& axis : spec.axes)
        cases *= static_cast<double>(axis.count());
    const std::int64_t most = std::min(
        maxSweepCases, maxSweepNumbers / std::max<std::int64_t>(std::ssize(spec.measures), 1));
    if (cases > static_cast<double>(most))
        return inputError(Message::tr("the sweep has {} cases, and the limit is {}; take a larger "
                                      "step, a shorter range, or fewer lines or measures",
                                      measureText(Measure::Unit::Count, cases),
                                      withThousands(most)));
    return static_cast<std::size_t>(cases) / lines;
}

/// The knobs' values for `count` cases from case `first` on.
void listValues(std::span<const Axis> axes, std::size_t first, std::size_t count,
                std::vector<std::int64_t>& values)
{
    const Axis x = axes.front();
    const std::int64_t width = x.count();
    std::int64_t column = static_cast<std::int64_t>(first) % width;
    std::int64_t row = static_cast<std::int64_t>(first) / width;
    values.resize(count * axes.size());
    if (axes.size() == 1) {
        for (std::int64_t& value : values)
            value = x.at(column++);
        return;
    }
    for (auto value = values.begin(); value != values.end();) {
        *value++ = x.at(column);
        *value++ = axes.back().at(row);
        if (++column == width) {
            column = 0;
            ++row;
        }
    }
}

Result<> fillSeries(Series& series, const Sweep& sweep, std::span<const std::size_t> measures,
                    std::size_t cases, const Progress& progress)
{
    const std::vector<Knob> knobs = knobsOf(sweep.spec.axes);
    series.values.resize(measures.size());
    series.remainders.resize(measures.size());
    series.hazards.reserve(cases);
    for (std::vector<double>& column : series.values)
        column.reserve(cases);

    std::vector<std::int64_t> values;
    std::vector<std::span<double>> results(measures.size());
    const std::size_t batchCases = casesPerBatch(sweep);
    std::vector<Remainder> room(measures.size() * std::min(batchCases, cases));
    std::vector<std::span<Remainder>> remainders(measures.size());
    for (std::size_t first = 0; first < cases; first += batchCases) {
        const std::size_t count = std::min(batchCases, cases - first);
        listValues(sweep.spec.axes, first, count, values);
        for (std::size_t column = 0; column < measures.size(); ++column) {
            // Grown a batch at a time, so that it is still in the cache when it is filled.
            series.values[column].resize(first + count);
            results[column] = std::span(series.values[column]).last(count);
            remainders[column] = std::span(room).subspan(column * count, count);
        }
        series.hazards.resize(first + count);
        const Batch batch{series.line.request,
                          knobs,
                          values,
                          measures,
                          results,
                          std::span(series.hazards).last(count),
                          remainders,
                          !sweep.kernelStrides.empty(),
                          sweep.spec.depth == SweepSpec::Depth::QuickKernel};
        if (Result<> done = sweep.function->evaluate(batch, progress); !done)
            return done;
        if (progress.cancelled())
            return inputError(Message::tr("the sweep was cancelled"));
        for (std::size_t column = 0; column < measures.size(); ++column)
            keepRemainders(remainders[column], first, cases, series.remainders[column]);
        progress.advance(count);
    }
    return {};
}

/// Tiles one case of each key again, since a sweep keeps only numbers.
void nameKeys(Sweep& sweep, const Progress& progress)
{
    const auto keys = std::ranges::find(sweep.measures, Measure::Unit::Key, &Measure::unit);
    if (keys == sweep.measures.end() || sweep.function->description().instant)
        return;
    const auto measure = static_cast<std::size_t>(keys - sweep.measures.begin());
    for (std::size_t line = 0; line < sweep.series.size(); ++line) {
        for (std::size_t index = 0; index < sweep.size(); ++index) {
            const Value key = sweep.series[line].value(measure, index);
            if (key.empty() || sweep.keyArguments.contains(key))
                continue;
            Result<Plan> plan = sweep.function->plan(sweep.requestAt(line, index), progress);
            if (!plan || plan->keyArguments.empty() || sweep.keyArguments.size() == maxNamedKeys)
                return;
            sweep.keyArguments.emplace(key, std::move(plan->keyArguments));
        }
    }
}

} // namespace

Value Series::value(std::size_t measure, std::size_t index) const
{
    return {values[measure][index], isWide(measure) ? remainders[measure][index] : Remainder()};
}

void Series::setValue(std::size_t measure, std::size_t index, Value value)
{
    values[measure][index] = value.nearest();
    if (value.remainder() == 0 && !isWide(measure))
        return;
    remainders.resize(values.size());
    remainders[measure].resize(values[measure].size());
    remainders[measure][index] = value.remainder();
}

bool Series::isWide(std::size_t measure) const
{
    return measure < remainders.size() && !remainders[measure].empty();
}

std::pair<Value, Value> Series::rangeOf(std::size_t measure) const
{
    Value least;
    Value greatest;
    for (std::size_t index = 0; index < values[measure].size(); ++index) {
        const Value each = value(measure, index);
        if (least.empty() || each < least)
            least = each;
        if (greatest.empty() || each > greatest)
            greatest = each;
    }
    return {least, greatest};
}

std::int64_t Sweep::valueAt(std::size_t index, std::size_t axis) const
{
    const std::int64_t width = spec.axes.front().count();
    const auto number = static_cast<std::int64_t>(index);
    return spec.axes[axis].at(axis == 0 ? number % width : number / width);
}

Request Sweep::requestAt(std::size_t line, std::size_t index) const
{
    std::vector<std::int64_t> values(spec.axes.size());
    for (std::size_t axis = 0; axis < values.size(); ++axis)
        values[axis] = valueAt(index, axis);
    return Variation(series[line].line.request, knobsOf(spec.axes)).with(values);
}

std::optional<std::size_t> Sweep::lineOf(const Request& request) const
{
    for (std::size_t line = 0; line < series.size(); ++line) {
        if (sweepAlike(series[line].line.request, request, spec.axes))
            return line;
    }
    return std::nullopt;
}

Result<Sweep> runSweep(const FunctionPtr& function, const SweepSpec& spec, const Progress& progress)
{
    const Description& description = function->description();
    if (description.rules.size() > maxHazardRules)
        return usageError(Message::tr("{} has {} rules, and a sweep can report {}",
                                      description.name, description.rules.size(), maxHazardRules));
    Sweep sweep{.function = function, .spec = spec};
    std::vector<std::size_t> measures;
    for (const std::string& key : spec.measures) {
        const Result<std::size_t> index = findMeasure(description, key);
        if (!index)
            return Failure(index.error());
        if (std::ranges::count(measures, *index) > 0)
            continue;
        measures.push_back(*index);
        sweep.measures.push_back(description.measures[*index]);
    }
    const Result<std::vector<Line>> lines =
        checkAxes(spec).and_then([&] { return resolveLines(description, spec.base, spec.lines); });
    const Result<std::size_t> cases =
        lines.and_then([&](const auto& resolved) { return countCases(spec, resolved.size()); });
    if (!cases)
        return Failure(cases.error());

    if (runsKernel(sweep))
        sweep.kernelStrides.assign(spec.axes.size(), 1);
    progress.begin(*cases * lines->size());
    for (const Line& line : *lines) {
        Series series{.line = line};
        if (const Result<> done = fillSeries(series, sweep, measures, *cases, progress); !done)
            return Failure(done.error());
        sweep.series.push_back(std::move(series));
    }
    if (spec.depth != SweepSpec::Depth::QuickKernel)
        nameKeys(sweep, progress);
    return sweep;
}

std::vector<HazardSummary> summariseHazards(const Description& description, const Series& series)
{
    std::vector<HazardSummary> summaries;
    const HazardMask found =
        std::reduce(series.hazards.begin(), series.hazards.end(), HazardMask(), std::bit_or());
    for (int bit = 0; bit < std::numeric_limits<HazardMask>::digits; ++bit) {
        const HazardMask mask = found & (HazardMask{1} << bit);
        const std::vector<HazardRule> rules = rulesIn(description, mask);
        if (rules.empty())
            continue;
        HazardSummary summary{rules.front()};
        for (std::size_t index = 0; index < series.hazards.size(); ++index) {
            if ((series.hazards[index] & mask) == 0)
                continue;
            if (summary.cases == 0)
                summary.first = index;
            if (summary.cases == 0 || summary.last + 1 != index)
                ++summary.stretches;
            summary.last = index;
            ++summary.cases;
        }
        if (summary.cases > 0)
            summaries.push_back(std::move(summary));
    }
    return summaries;
}

} // namespace opwright::tiling

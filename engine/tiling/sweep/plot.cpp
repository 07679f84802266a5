#include "tiling/sweep/plot.h"

#include "tiling/sweep/kernel_sample.h"

#include <cmath>

namespace opwright::tiling {

namespace {

/// The cases that one pixel column shows, or one case that is wider than a column.
struct Slice
{
    std::size_t first = 0;
    std::size_t end = 0;
    double from = 0;
    double to = 0;
};

std::vector<Slice> slicesOf(const Axis& axis, const Scale& view)
{
    const double half = static_cast<double>(axis.step) / 2;
    const auto edge = [&](std::int64_t index) {
        return std::clamp(static_cast<double>(axis.at(index)) - half, view.from, view.to);
    };
    std::vector<Slice> slices;
    std::int64_t first = axis.nearest(view.from);
    for (int column = 1; column <= view.pixels; ++column) {
        const std::int64_t end = column == view.pixels
            ? axis.nearest(view.to) + 1
            : axis.nearest(view.valueAt(static_cast<double>(column) / view.pixels));
        if (end > first) {
            slices.push_back({static_cast<std::size_t>(first), static_cast<std::size_t>(end),
                              edge(first), edge(end)});
            first = end;
        }
    }
    return slices;
}

/// Adds a point, or moves the last one where the line only goes on level.
void extendLine(Polyline& line, PlotPoint point)
{
    const std::size_t size = line.size();
    if (size >= 2 && line[size - 1].y == point.y && line[size - 2].y == point.y)
        line.back() = point;
    else
        line.push_back(point);
}

bool needsCategories(const Sweep& sweep, std::size_t measure)
{
    if (sweep.measures[measure].unit == Measure::Unit::Key)
        return true;
    if (std::ranges::none_of(sweep.series,
                             [&](const Series& each) { return each.isWide(measure); }))
        return false;
    Bounds bounds;
    for (const Series& series : sweep.series)
        bounds |= ValueEnvelope(series.values[measure]).over(0, sweep.size());
    return bounds.high - bounds.low < std::abs(bounds.high) * 1e-9;
}

Categories categoriesOf(const Sweep& sweep, std::size_t measure)
{
    if (!needsCategories(sweep, measure))
        return nullptr;
    std::vector<Value> values;
    for (const Series& series : sweep.series) {
        for (std::size_t index = 0; index < sweep.size(); ++index) {
            const Value value = series.value(measure, index);
            if (!value.empty() && (values.empty() || values.back() != value))
                values.push_back(value);
        }
    }
    std::sort(values.begin(), values.end());
    values.erase(std::unique(values.begin(), values.end()), values.end());
    return std::make_shared<const std::vector<Value>>(values);
}

} // namespace

std::vector<HazardSpan> spansWith(std::vector<HazardSpan> spans, HazardMask hazards)
{
    std::ranges::sort(spans, {}, &HazardSpan::from);
    std::vector<HazardSpan> found;
    for (const HazardSpan& span : spans) {
        if ((span.hazards & hazards) == 0)
            continue;
        if (!found.empty() && found.back().to >= span.from)
            found.back().to = std::max(found.back().to, span.to);
        else
            found.push_back(span);
    }
    return found;
}

Plot::Plot(Sweep sweep)
    : m_sweep(std::move(sweep))
{
    for (std::size_t measure = 0; measure < m_sweep.measures.size(); ++measure)
        m_categories.push_back(categoriesOf(m_sweep, measure));
    for (const Series& series : m_sweep.series) {
        for (std::size_t measure = 0; measure < m_sweep.measures.size(); ++measure)
            m_values.emplace_back(drawnValues(series, measure));
        m_hazards.emplace_back(drawnHazards(series));
    }
}

std::span<const double> Plot::drawnValues(const Series& series, std::size_t measure)
{
    const bool sampled = m_sweep.measures[measure].traced && isSampled(m_sweep);
    if (!sampled && !m_categories[measure])
        return series.values[measure];
    const Scale scale{.categories = m_categories[measure]};
    std::vector<double>& drawn = m_drawnValues.emplace_back(m_sweep.size(), NAN);
    for (std::size_t index = 0; index < drawn.size(); ++index) {
        if ((series.hazards[index] & noPlanBit) == 0)
            drawn[index] = scale.placeOf(
                series.value(measure, sampled ? nearestSample(m_sweep, index) : index));
    }
    return drawn;
}

std::span<const HazardMask> Plot::drawnHazards(const Series& series)
{
    if (!isSampled(m_sweep))
        return series.hazards;
    std::vector<HazardMask>& drawn = m_drawnHazards.emplace_back(series.hazards);
    for (std::size_t index = 0; index < drawn.size(); ++index) {
        if ((drawn[index] & noPlanBit) == 0)
            drawn[index] |= series.hazards[nearestSample(m_sweep, index)] & m_sweep.kernelHazards;
    }
    return drawn;
}

std::size_t Plot::caseDrawnAt(std::size_t line, std::size_t index) const
{
    const std::vector<HazardMask>& own = m_sweep.series[line].hazards;
    if (!isSampled(m_sweep) || (own[index] & noPlanBit) != 0)
        return index;
    const bool borrowed = std::ranges::any_of(m_sweep.measures, &Measure::traced)
        || m_hazards[line].over(index, index + 1) != own[index];
    return borrowed ? nearestSample(m_sweep, index) : index;
}

const ValueEnvelope& Plot::values(std::size_t line, std::size_t measure) const
{
    return m_values[line * m_sweep.measures.size() + measure];
}

std::vector<Polyline> Plot::curve(std::size_t line, std::size_t measure, const Scale& view) const
{
    std::vector<Polyline> pieces;
    bool broken = true;
    for (const Slice& slice : slicesOf(m_sweep.spec.axes.front(), view)) {
        const Bounds bounds = values(line, measure).over(slice.first, slice.end);
        if (broken && !bounds.empty())
            pieces.emplace_back();
        broken = bounds.empty();
        if (broken)
            continue;
        Polyline& piece = pieces.back();
        const bool falling = !piece.empty() && piece.back().y > (bounds.low + bounds.high) / 2;
        extendLine(piece, {slice.from, falling ? bounds.high : bounds.low});
        extendLine(piece, {slice.to, falling ? bounds.low : bounds.high});
    }
    return pieces;
}

std::vector<Polyline> Plot::curveOn(std::size_t line, std::size_t measure, const Scale& x,
                                    const Scale& y) const
{
    const Categories& own = m_categories[measure];
    if (own == y.categories)
        return curve(line, measure, x);
    if (!own || !y.categories)
        return {};
    std::vector<Polyline> pieces = curve(line, measure, x);
    for (Polyline& piece : pieces) {
        for (PlotPoint& point : piece)
            point.y = y.placeOf((*own)[static_cast<std::size_t>(point.y)]);
    }
    return pieces;
}

std::vector<HazardSpan> Plot::hazardSpans(std::size_t line, const Scale& view) const
{
    std::vector<HazardSpan> spans;
    for (const Slice& slice : slicesOf(m_sweep.spec.axes.front(), view)) {
        const HazardMask mask = m_hazards[line].over(slice.first, slice.end);
        if (!spans.empty() && spans.back().hazards == mask)
            spans.back().to = slice.to;
        else
            spans.push_back({slice.from, slice.to, mask});
    }
    return spans;
}

} // namespace opwright::tiling

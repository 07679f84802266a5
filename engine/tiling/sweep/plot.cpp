#include "tiling/sweep/plot.h"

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
    for (const Series& series : m_sweep.series) {
        for (const std::vector<double>& column : series.values)
            m_values.emplace_back(column);
        m_hazards.emplace_back(series.hazards);
    }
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

#pragma once

#include "tiling/sweep/envelope.h"
#include "tiling/sweep/scale.h"
#include "tiling/sweep/sweep.h"

#include <deque>

namespace opwright::tiling {

struct PlotPoint
{
    double x = 0;
    double y = 0;

    bool operator==(const PlotPoint&) const = default;
};

using Polyline = std::vector<PlotPoint>;

/// A stretch of the axis throughout which the same hazards occur.
struct HazardSpan
{
    double from = 0;
    double to = 0;
    HazardMask hazards = 0;
};

/// The stretches in which any of `hazards` occurs, neighbours joined.
std::vector<HazardSpan> spansWith(std::vector<HazardSpan> spans, HazardMask hazards);

/// A sweep, ready to be drawn at any zoom with a few points for each pixel column. Where the
/// kernel ran on some cases only, each of those is drawn for its neighbours too.
class Plot
{
public:
    explicit Plot(Sweep sweep);
    Plot(const Plot&) = delete;
    Plot& operator=(const Plot&) = delete;

    const Sweep& sweep() const { return m_sweep; }
    /// Null but for keys, and for integers too large and too close for a scale to tell apart.
    const Categories& categories(std::size_t measure) const { return m_categories[measure]; }
    /// As they are drawn: ranks, for a measure that has categories.
    const ValueEnvelope& values(std::size_t line, std::size_t measure) const;
    const HazardEnvelope& hazards(std::size_t line) const { return m_hazards[line]; }
    /// The case whose results are drawn in the place of case `index`.
    std::size_t caseDrawnAt(std::size_t line, std::size_t index) const;

    /// Steps, each centred on its case. Where cases share a column, the curve runs through their
    /// least and greatest. It breaks where they have no value.
    std::vector<Polyline> curve(std::size_t line, std::size_t measure, const Scale& view) const;
    /// The same for a scale `y` that may have further categories. Nothing where only one of the
    /// two has any.
    std::vector<Polyline> curveOn(std::size_t line, std::size_t measure, const Scale& x,
                                  const Scale& y) const;
    std::vector<HazardSpan> hazardSpans(std::size_t line, const Scale& view) const;

private:
    std::span<const double> drawnValues(const Series& series, std::size_t measure);
    std::span<const HazardMask> drawnHazards(const Series& series);

    Sweep m_sweep;
    std::vector<Categories> m_categories;
    /// What is drawn, where that is not the sweep's own list.
    std::deque<std::vector<double>> m_drawnValues;
    std::deque<std::vector<HazardMask>> m_drawnHazards;
    std::vector<ValueEnvelope> m_values;
    std::vector<HazardEnvelope> m_hazards;
};

} // namespace opwright::tiling

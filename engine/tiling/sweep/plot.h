#pragma once

#include "tiling/sweep/envelope.h"
#include "tiling/sweep/scale.h"
#include "tiling/sweep/sweep.h"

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

/// A sweep, ready to be drawn at any zoom with a few points for each pixel column.
class Plot
{
public:
    explicit Plot(Sweep sweep);
    Plot(const Plot&) = delete;
    Plot& operator=(const Plot&) = delete;

    const Sweep& sweep() const { return m_sweep; }
    const ValueEnvelope& values(std::size_t line, std::size_t measure) const;
    const HazardEnvelope& hazards(std::size_t line) const { return m_hazards[line]; }

    /// Steps, each centred on its case. Where cases share a column, the curve runs through their
    /// least and greatest. It breaks where they have no value.
    std::vector<Polyline> curve(std::size_t line, std::size_t measure, const Scale& view) const;
    std::vector<HazardSpan> hazardSpans(std::size_t line, const Scale& view) const;

private:
    Sweep m_sweep;
    std::vector<ValueEnvelope> m_values;
    std::vector<HazardEnvelope> m_hazards;
};

} // namespace opwright::tiling

#pragma once

#include "views/tiling/charts/line_canvas.h"

#include <QCoreApplication>

namespace opwright::views {

/// Where along a sweep its hazards lie: shading behind the panels, and below them a lane for each
/// rule of the current line.
class HazardBands
{
    Q_DECLARE_TR_FUNCTIONS(opwright::views::HazardBands)

public:
    /// `plot` must outlive it.
    HazardBands(const tiling::Plot& plot, std::size_t currentLine);

    /// Of the lanes, in lines of text.
    double height() const;
    /// Leaves out one lane of a note, or else of a warning. False if only errors are left.
    bool dropMildestLane();
    /// Finds the stretches for this part of the axis.
    void setView(const tiling::Scale& x);

    void paintShading(QPainter& painter, std::span<const LineCanvas::Panel> panels,
                      const QPalette& palette) const;
    /// Below the ticks of `last`, with their names between it and `right`.
    void paintLanes(QPainter& painter, const PlotArea& last, double right,
                    const QPalette& palette) const;

private:
    struct Lane
    {
        tiling::HazardRule rule;
        tiling::HazardMask bit = 0;
    };

    const tiling::Description& description() const;
    /// The rules that are errors, each with its lines unless all lines have it.
    QStringList errorCaptions() const;

    const tiling::Plot& m_plot;
    std::size_t m_currentLine;
    std::vector<Lane> m_lanes;
    /// For each line.
    std::vector<std::vector<tiling::HazardSpan>> m_spans;
};

} // namespace opwright::views

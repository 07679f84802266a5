#pragma once

#include "tiling/sweep/plot.h"
#include "views/tiling/charts/painting.h"

#include <QGraphicsView>

class QChart;

namespace opwright::views {

/// Draws lines in any number of plot areas. It is the only user of Qt Charts; what belongs behind
/// and before the lines, a subclass paints in `drawBackground` and `drawForeground`.
class LineCanvas : public QGraphicsView
{
public:
    struct Curve
    {
        std::vector<tiling::Polyline> pieces;
        QPen pen;
    };

    struct Panel
    {
        PlotArea area;
        /// The last is drawn on top.
        std::vector<Curve> curves;
    };

    LineCanvas();

protected:
    /// Scene coordinates are those of the widget.
    void showPanels(std::span<const Panel> panels);

private:
    QChart* addChart();

    QList<QChart*> m_charts;
};

} // namespace opwright::views

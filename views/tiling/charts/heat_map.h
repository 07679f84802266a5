#pragma once

#include "model/tiling/explorer.h"
#include "tiling/sweep/grid.h"
#include "views/tiling/charts/painting.h"

#include <QCoreApplication>
#include <QImage>
#include <QWidget>

namespace opwright::views {

/// One measure over two knobs, with a legend. Cases with an error are hatched.
class HeatMap : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(opwright::views::HeatMap)

public:
    explicit HeatMap(model::Explorer& explorer);

    const PlotArea& area() const { return m_area; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const tiling::Sweep& sweep() const { return m_plot->sweep(); }
    void rebuild();
    void layOut();
    void colourCells();
    std::size_t caseAt(QPointF place) const;
    void paintAxes(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;
    void paintCurrentCase(QPainter& painter) const;
    void paintReadout(QPainter& painter) const;

    model::Explorer& m_explorer;
    /// What is laid out; null where there is nothing, or it is out of date.
    std::shared_ptr<const tiling::Plot> m_plot;
    PlotArea m_area;
    PlotArea m_legend;
    QImage m_image;
    tiling::HazardMask m_errors = 0;
    std::optional<QPointF> m_pointer;
};

} // namespace opwright::views

#pragma once

#include "views/tiling/charts/sweep_layout.h"

namespace opwright::views {

/// Paints all of a sweep's picture but its curves. It lasts for one paint event.
class SweepPainter
{
public:
    SweepPainter(QPainter& painter, const SweepLayout& layout, const QWidget& widget);

    /// Shading, axes, titles and lanes. `note` goes into the bottom corner.
    void paintFrame(const QString& note);
    /// The dot on each curve.
    void paintCurrentCase(const model::Explorer& explorer);
    void paintReadout(QPointF pointer);

private:
    void paintLimit(const PlotArea& area, double limit);
    void paintKeyArguments(const PlotArea& area);
    QPainter& m_painter;
    const SweepLayout& m_layout;
    const tiling::Sweep& m_sweep;
    const QPalette& m_palette;
    QRectF m_bounds;
};

} // namespace opwright::views

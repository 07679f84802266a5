#pragma once

#include "views/tiling/charts/sweep_layout.h"

namespace opwright::views {

/// The explorer's charts. A click makes a point the current case; a drag or the wheel zooms.
class SweepChart : public LineCanvas
{
    Q_OBJECT

public:
    explicit SweepChart(model::Explorer& explorer);

    /// Null while there is nothing to chart.
    const SweepLayout* sweepLayout() const { return m_layout ? &*m_layout : nullptr; }
    void resetZoom() { setZoom(std::nullopt); }
    /// Lays the picture out anew.
    void redraw();

Q_SIGNALS:
    void zoomChanged(bool zoomed);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void setZoom(const std::optional<tiling::Bounds>& zoom);
    /// Keeps `value` where it is on screen.
    void zoomAround(double value, double factor);
    bool isDragging() const;

    model::Explorer& m_explorer;
    std::optional<SweepLayout> m_layout;
    std::optional<tiling::Bounds> m_zoom;
    std::optional<QPointF> m_pointer;
    std::optional<QPointF> m_pressed;
};

} // namespace opwright::views

#include "views/tiling/charts/sweep_chart.h"

#include "views/tiling/charts/sweep_painter.h"

#include <QApplication>
#include <QMouseEvent>

#include <cmath>

namespace opwright::views {

SweepChart::SweepChart(model::Explorer& explorer)
    : m_explorer(explorer)
{
    setObjectName(QStringLiteral("sweepChart"));
    setAccessibleName(tr("Sweep charts"));
    setAccessibleDescription(
        tr("Left and Right move the current case, plus and minus zoom, and 0 shows everything."));
    setMinimumSize(240, 160);
    viewport()->setMouseTracking(true);
    viewport()->setCursor(Qt::CrossCursor);
    connect(&explorer.chart(), &model::SweepModel::changed, this, &SweepChart::redraw);
    connect(&explorer.chart(), &model::SweepModel::noteChanged, viewport(),
            qOverload<>(&QWidget::update));
    connect(&explorer.ghost(), &model::SweepModel::changed, this, &SweepChart::redraw);
    connect(&explorer, &model::Explorer::sessionChanged, this, &SweepChart::redraw);
    connect(&explorer, &model::Explorer::planChanged, viewport(), qOverload<>(&QWidget::update));
}

void SweepChart::redraw()
{
    const std::shared_ptr<const tiling::Plot>& plot = m_explorer.chart().plot();
    if (m_zoom && m_layout && plot && plot->sweep().spec.axes != m_layout->sweep().spec.axes) {
        m_zoom.reset();
        Q_EMIT zoomChanged(false);
    }
    m_layout.reset();
    if (plot && !plot->sweep().measures.empty() && isVisible())
        m_layout.emplace(m_explorer, *this, m_zoom);
    showPanels(m_layout ? m_layout->panels() : std::span<const Panel>());
}

void SweepChart::drawBackground(QPainter* painter, const QRectF& /*exposed*/)
{
    painter->fillRect(rect(), palette().base());
    if (m_layout)
        SweepPainter(*painter, *m_layout, *this).paintFrame(m_explorer.chart().kernelNote());
    else if (m_explorer.chart().plot())
        drawNotice(*painter, rect(), tr("Choose something to chart under Measures."), palette());
    else
        drawNotice(*painter, rect(), m_explorer.chart().problem(), palette());
}

void SweepChart::drawForeground(QPainter* painter, const QRectF& /*exposed*/)
{
    if (!m_layout)
        return;
    SweepPainter front(*painter, *m_layout, *this);
    front.paintCurrentCase(m_explorer);
    const QRectF box = m_layout->whole().box;
    if (isDragging()) {
        QColor tint = palette().highlight().color();
        tint.setAlphaF(0.25F);
        const QRectF chosen(QPointF(m_pressed->x(), box.top()),
                            QPointF(m_pointer->x(), box.bottom()));
        painter->fillRect(chosen.normalized() & box, tint);
    } else if (m_pointer && box.contains(*m_pointer)) {
        front.paintReadout(*m_pointer);
    }
}

bool SweepChart::event(QEvent* event)
{
    const bool handled = LineCanvas::event(event);
    const QEvent::Type type = event->type();
    if (type == QEvent::Leave) {
        m_pointer.reset();
        viewport()->update();
    } else if (type == QEvent::Show || type == QEvent::PaletteChange
               || type == QEvent::FontChange) {
        redraw();
    }
    return handled;
}

void SweepChart::resizeEvent(QResizeEvent* event)
{
    LineCanvas::resizeEvent(event);
    redraw();
}

bool SweepChart::isDragging() const
{
    return m_pressed && m_pointer
        && std::abs(m_pointer->x() - m_pressed->x()) >= QApplication::startDragDistance();
}

void SweepChart::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::RightButton)
        resetZoom();
    else if (m_layout && m_layout->whole().box.contains(event->position()))
        m_pressed = event->position();
}

void SweepChart::mouseMoveEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    viewport()->update();
}

void SweepChart::mouseReleaseEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    const bool dragged = isDragging();
    const std::optional<QPointF> pressed = std::exchange(m_pressed, std::nullopt);
    if (!pressed || !m_layout)
        return;
    if (dragged) {
        tiling::Bounds chosen;
        chosen |= m_layout->whole().xAt(pressed->x());
        chosen |= m_layout->whole().xAt(m_pointer->x());
        setZoom(chosen);
        return;
    }
    const SweepLayout::Point point = m_layout->pointAt(*pressed);
    m_explorer.setRequest(m_layout->sweep().requestAt(point.line, point.index));
}

void SweepChart::wheelEvent(QWheelEvent* event)
{
    if (m_layout)
        zoomAround(m_layout->whole().xAt(event->position().x()),
                   std::exp2(-event->angleDelta().y() / 240.0));
}

void SweepChart::keyPressEvent(QKeyEvent* event)
{
    const tiling::Axis axis = m_explorer.session().chart.axis;
    const auto value = static_cast<double>(tiling::knobValue(m_explorer.request(), axis.knob));
    switch (event->key()) {
    case Qt::Key_Left: m_explorer.stepAlong(axis, -1); break;
    case Qt::Key_Right: m_explorer.stepAlong(axis, 1); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoomAround(value, 0.5); break;
    case Qt::Key_Minus: zoomAround(value, 2); break;
    case Qt::Key_0:
    case Qt::Key_Escape: resetZoom(); break;
    default: event->ignore();
    }
}

void SweepChart::setZoom(const std::optional<tiling::Bounds>& zoom)
{
    m_zoom = zoom;
    redraw();
    Q_EMIT zoomChanged(m_zoom.has_value());
}

void SweepChart::zoomAround(double value, double factor)
{
    if (!m_layout)
        return;
    const tiling::Scale shown = m_layout->whole().x;
    const double fixed = std::clamp(shown.fractionOf(value), 0.0, 1.0);
    const tiling::Bounds zoom{shown.valueAt(fixed - fixed * factor),
                              shown.valueAt(fixed + (1 - fixed) * factor)};
    const tiling::Scale all =
        tiling::axisScale(m_layout->sweep().spec.axes.front(), shown.logarithmic, 1);
    setZoom(zoom.low <= all.from && zoom.high >= all.to ? std::nullopt : std::optional(zoom));
}

} // namespace opwright::views

#include "moc_sweep_chart.cpp"

#include "views/tiling/charts/heat_map.h"

#include "model/tiling/number_text.h"

#include <QMouseEvent>

#include <cmath>

namespace opwright::views {

using model::toQString;

namespace {

/// Viridis, whose lightness rises evenly, so that it reads without colour vision too.
QRgb heatColour(double fraction)
{
    static constexpr std::array<QRgb, 9> stops{0x440154, 0x472D7B, 0x3B528B, 0x2C728E, 0x21918C,
                                               0x28AE80, 0x5EC962, 0xADDC30, 0xFDE725};
    const double place = std::clamp(fraction, 0.0, 1.0) * (stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    return blend(stops[below + 1], stops[below], place - static_cast<double>(below)).rgb();
}

} // namespace

HeatMap::HeatMap(model::Explorer& explorer)
    : m_explorer(explorer)
{
    setObjectName(QStringLiteral("heatMap"));
    setAccessibleName(tr("Heat map"));
    setAccessibleDescription(tr("The arrow keys move the current case."));
    setMinimumSize(240, 140);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    connect(&explorer.map(), &model::SweepModel::changed, this, &HeatMap::rebuild);
    connect(&explorer.map(), &model::SweepModel::noteChanged, this, qOverload<>(&QWidget::update));
    connect(&explorer, &model::Explorer::sessionChanged, this, &HeatMap::rebuild);
}

void HeatMap::rebuild()
{
    m_plot = isVisible() ? m_explorer.map().plot() : nullptr;
    if (m_plot) {
        layOut();
        colourCells();
    }
    update();
}

void HeatMap::layOut()
{
    const QFontMetrics metrics(scaledFont(font(), 0.9));
    const int line = metrics.height();
    const int tall = std::max(height() - 4 * line - 6, 1);
    const std::vector<tiling::Axis>& axes = sweep().spec.axes;
    m_area.y = tiling::axisScale(axes[1], false, tall);
    m_legend.y = m_plot->categories(0)
        ? tiling::categoryScale(m_plot->categories(0), tall)
        : tiling::colourScale(m_plot->values(0, 0).over(0, sweep().size()),
                              m_explorer.session().map.logColours, tall);

    const int left = yTickWidth(metrics, m_area.y, tiling::unitOf(axes[1].knob)) + line + 6;
    const int right = yTickWidth(metrics, m_legend.y, sweep().measures.front().unit) + 3 * line;
    m_area.box = QRect(left, line + 6, std::max(width() - left - right, 1), tall);
    m_area.x = tiling::axisScale(axes[0], false, qRound(m_area.box.width()));
    m_legend.box = QRect(width() - line - 10, line + 6, line, tall);
}

void HeatMap::colourCells()
{
    const QSize size = m_area.box.size().toSize();
    const tiling::Grid grid = tiling::gridOf(*m_plot, static_cast<std::size_t>(size.width()),
                                             static_cast<std::size_t>(size.height()));
    std::array<QRgb, 256> colours{};
    for (std::size_t level = 0; level < colours.size(); ++level)
        colours[level] = heatColour(static_cast<double>(level) / (colours.size() - 1));
    const tiling::HazardMask errors =
        tiling::maskOf(sweep().function->description(), Severity::Error);
    m_errors = m_plot->hazards(0).over(0, sweep().size()) & errors;
    const QRgb blank = palette().alternateBase().color().rgb();
    const QRgb hatch = severityColour(Severity::Error, palette()).rgb();

    m_image = QImage(size, QImage::Format_RGB32);
    for (int y = 0; y < size.height(); ++y) {
        auto* pixels = reinterpret_cast<QRgb*>(m_image.scanLine(size.height() - 1 - y));
        const std::size_t row = (2 * y + 1) * grid.rows / (2 * size.height());
        for (int x = 0; x < size.width(); ++x) {
            const tiling::Grid::Cell& cell =
                grid.cells[row * grid.columns + (2 * x + 1) * grid.columns / (2 * size.width())];
            // A dark line beside the red one, which alone is faint on the light colours.
            if (const int stripe = (x + size.height() - y) % 9;
                (cell.hazards & errors) != 0 && stripe < 2)
                pixels[x] = stripe == 0 ? hatch : qRgb(70, 0, 0);
            else if (std::isnan(cell.value))
                pixels[x] = blank;
            else
                pixels[x] =
                    colours[qRound(std::clamp(m_legend.y.fractionOf(cell.value), 0.0, 1.0) * 255)];
        }
    }
}

bool HeatMap::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::Leave:
        m_pointer.reset();
        update();
        break;
    case QEvent::Show:
    case QEvent::Resize:
    case QEvent::PaletteChange:
    case QEvent::FontChange: rebuild(); break;
    default: break;
    }
    return QWidget::event(event);
}

void HeatMap::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (!m_plot) {
        drawNotice(painter, rect(), m_explorer.map().problem(), palette());
        return;
    }
    painter.drawImage(m_area.box, m_image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(scaledFont(font(), 0.9));
    paintAxes(painter);
    paintLegend(painter);
    paintCurrentCase(painter);
    if (m_pointer && m_area.box.contains(*m_pointer))
        paintReadout(painter);
}

void HeatMap::paintAxes(QPainter& painter) const
{
    const std::vector<tiling::Axis>& axes = sweep().spec.axes;
    const double line = painter.fontMetrics().height();
    const QColor ink = palette().text().color();
    drawXTicks(painter, m_area, tiling::unitOf(axes[0].knob), palette());
    drawYTicks(painter, m_area, tiling::unitOf(axes[1].knob), palette(), false);
    const QString note = m_explorer.map().kernelNote();
    const double noteLeft = width() - 8.0 - painter.fontMetrics().horizontalAdvance(note);
    QRectF footer(m_area.box.left(), height() - 1.4 * line, m_area.box.width(), line);
    drawLabel(painter, {noteLeft, footer.top(), width() - noteLeft, line}, Qt::AlignLeft, note,
              mutedColour(palette()));
    footer.setRight(std::min(footer.right(), noteLeft - 6));
    drawLabel(painter, footer, Qt::AlignHCenter, toQString(tiling::knobLabel(axes[0].knob)), ink);
    painter.save();
    painter.rotate(-90);
    drawLabel(painter, {-m_area.box.bottom(), 5, m_area.box.height(), line}, Qt::AlignHCenter,
              toQString(tiling::knobLabel(axes[1].knob)), ink);
    painter.restore();
}

void HeatMap::paintLegend(QPainter& painter) const
{
    QImage ramp(1, m_legend.y.pixels, QImage::Format_RGB32);
    for (int y = 0; y < ramp.height(); ++y)
        ramp.setPixel(0, y, heatColour(1 - (y + 0.5) / ramp.height()));
    painter.drawImage(m_legend.box, ramp);
    drawYTicks(painter, m_legend, sweep().measures.front().unit, palette(), false);

    const QRectF top(m_area.box.left(), 2, m_legend.box.right() - m_area.box.left(),
                     painter.fontMetrics().height());
    QStringList errors;
    for (const tiling::HazardRule& rule :
         tiling::rulesIn(sweep().function->description(), m_errors))
        errors.append(toQString(rule.rule));
    if (!errors.isEmpty())
        drawLabel(painter, top.adjusted(0, 0, -top.width() / 3, 0), Qt::AlignLeft,
                  tr("Hatched: %1").arg(errors.join(QStringLiteral(", "))),
                  severityColour(Severity::Error, palette()));
    painter.save();
    painter.setFont(scaledFont(painter.font(), 1, true));
    drawLabel(painter, top, Qt::AlignRight, toQString(sweep().measures.front().label),
              palette().text().color());
    painter.restore();
}

void HeatMap::paintCurrentCase(QPainter& painter) const
{
    if (!sweep().lineOf(m_explorer.request()))
        return;
    const auto valueOn = [&](std::size_t axis) {
        return static_cast<double>(
            tiling::knobValue(m_explorer.request(), sweep().spec.axes[axis].knob));
    };
    const QPointF place(m_area.left(valueOn(0)), m_area.top(valueOn(1)));
    if (m_area.box.contains(place))
        drawMarker(painter, place, palette().text().color(), palette());
}

void HeatMap::paintReadout(QPainter& painter) const
{
    const std::size_t index = caseAt(*m_pointer);
    const tiling::Series& series = sweep().series.front();
    const tiling::Measure& measure = sweep().measures.front();
    QList<ReadoutRow> rows{
        {{toQString(measure.label), model::valueText(measure.unit, series.value(0, index))},
         {},
         true}};
    for (std::size_t axis = 0; axis < 2; ++axis)
        rows.append(
            {{toQString(tiling::knobLabel(sweep().spec.axes[axis].knob)),
              model::sweptText(sweep().spec.axes[axis].knob, sweep().valueAt(index, axis))}});
    rows += keyRows(sweep(), 0, index);
    rows += hazardRows(sweep().function->description(), series.hazards[index], palette());
    drawReadout(painter, *m_pointer, rect(), rows, palette());
}

std::size_t HeatMap::caseAt(QPointF place) const
{
    const std::vector<tiling::Axis>& axes = sweep().spec.axes;
    const std::int64_t index = axes[1].nearest(m_area.yAt(place.y())) * axes[0].count()
        + axes[0].nearest(m_area.xAt(place.x()));
    return m_plot->caseDrawnAt(0, static_cast<std::size_t>(index));
}

void HeatMap::mouseMoveEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    update();
}

void HeatMap::mouseReleaseEvent(QMouseEvent* event)
{
    if (m_plot && event->button() == Qt::LeftButton && m_area.box.contains(event->position()))
        m_explorer.setRequest(sweep().requestAt(0, caseAt(event->position())));
}

void HeatMap::keyPressEvent(QKeyEvent* event)
{
    const tiling::MapSettings& map = m_explorer.session().map;
    switch (event->key()) {
    case Qt::Key_Left: m_explorer.stepAlong(map.x, -1); break;
    case Qt::Key_Right: m_explorer.stepAlong(map.x, 1); break;
    case Qt::Key_Down: m_explorer.stepAlong(map.y, -1); break;
    case Qt::Key_Up: m_explorer.stepAlong(map.y, 1); break;
    default: event->ignore();
    }
}

} // namespace opwright::views

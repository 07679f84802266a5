#include "views/tiling/charts/sweep_painter.h"

#include "model/tiling/number_text.h"
#include "views/tiling/axis_editor.h"

#include <cmath>

namespace opwright::views {

using model::toQString;

SweepPainter::SweepPainter(QPainter& painter, const SweepLayout& layout, const QWidget& widget)
    : m_painter(painter)
    , m_layout(layout)
    , m_sweep(layout.sweep())
    , m_palette(widget.palette())
    , m_bounds(widget.rect())
{
    painter.setFont(layout.font());
}

void SweepPainter::paintFrame(const QString& note)
{
    const std::span<const LineCanvas::Panel> panels = m_layout.panels();
    const double line = m_painter.fontMetrics().height();
    const QColor ink = m_palette.text().color();
    m_layout.hazards().paintShading(m_painter, panels, m_palette);
    for (std::size_t measure = 0; measure < panels.size(); ++measure) {
        const QRectF& box = panels[measure].area.box;
        drawYTicks(m_painter, panels[measure].area, m_sweep.measures[measure].unit, m_palette,
                   true);
        m_painter.setPen(m_palette.mid().color());
        m_painter.drawLine(QLineF(box.bottomLeft(), box.bottomRight()));
        m_painter.setFont(scaledFont(m_layout.font(), 1, true));
        drawLabel(m_painter, {box.left(), box.top() - line - 1, box.width(), line}, Qt::AlignLeft,
                  toQString(m_sweep.measures[measure].label), ink);
        m_painter.setFont(m_layout.font());
        if (m_sweep.measures[measure].unit == tiling::Measure::Unit::Key)
            paintKeyArguments(panels[measure].area);
        if (m_sweep.measures[measure].limit > 0)
            paintLimit(panels[measure].area, m_sweep.measures[measure].limit);
    }
    const PlotArea& last = panels.back().area;
    const tiling::Knob knob = m_sweep.spec.axes.front().knob;
    m_layout.labels().paint(m_painter, last.box.right() + 6, m_bounds.right(), m_palette);
    drawXTicks(m_painter, last, tiling::unitOf(knob), m_palette);
    m_layout.hazards().paintLanes(m_painter, last, m_bounds.right(), m_palette);

    QRectF footer(last.box.left(), m_bounds.height() - 1.2 * line, last.box.width(), line);
    const double taken = m_painter.fontMetrics().horizontalAdvance(note) + 6;
    drawLabel(m_painter, {m_bounds.right() - taken, footer.top(), taken, line}, Qt::AlignLeft, note,
              mutedColour(m_palette));
    footer.setRight(std::min(footer.right(), m_bounds.right() - taken - 6));
    drawLabel(m_painter, footer, Qt::AlignHCenter, knobTitle(m_sweep.spec.base, knob), ink);
}

void SweepPainter::paintLimit(const PlotArea& area, double limit)
{
    const QColor colour = severityColour(Severity::Error, m_palette);
    const double y = area.top(limit);
    m_painter.setPen(QPen(colour, 1, Qt::DashDotLine));
    m_painter.drawLine(QLineF(area.box.left(), y, area.box.right(), y));
    drawLabel(m_painter,
              {area.box.left(), y, area.box.width() - 3, 1.0 * m_painter.fontMetrics().height()},
              Qt::AlignRight, QCoreApplication::translate("opwright::views::SweepChart", "limit"),
              colour);
}

void SweepPainter::paintKeyArguments(const PlotArea& area)
{
    const double line = m_painter.fontMetrics().height();
    if (area.box.height() < line * (area.y.to - area.y.from))
        return; // The read-out has them.
    for (const auto& [key, arguments] : m_sweep.keyArguments) {
        const double top = std::max(area.top(area.y.placeOf(key)) - line - 1, area.box.top());
        drawLabel(m_painter, {area.box.left() + 4, top, area.box.width() - 8, line}, Qt::AlignRight,
                  toQString(arguments), mutedColour(m_palette));
    }
}

void SweepPainter::paintCurrentCase(const model::Explorer& explorer)
{
    const tiling::Knob knob = m_sweep.spec.axes.front().knob;
    if (knob != explorer.session().chart.axis.knob)
        return; // The next sweep is on its way.
    const PlotArea all = m_layout.whole();
    const auto value = static_cast<double>(tiling::knobValue(explorer.request(), knob));
    if (value < all.x.from || value > all.x.to)
        return;
    const double x = all.left(value);
    const std::optional<std::size_t> line = m_layout.currentLine();
    for (std::size_t measure = 0; measure < m_layout.panels().size(); ++measure) {
        const PlotArea& area = m_layout.panels()[measure].area;
        m_painter.setPen(QPen(mutedColour(m_palette), 1, Qt::DotLine));
        m_painter.drawLine(QLineF(x, area.box.top(), x, area.box.bottom()));
        const double y = area.y.placeOf(explorer.result().value(m_sweep.measures[measure].key));
        if (!std::isnan(y))
            drawMarker(m_painter, {x, std::clamp(area.top(y), area.box.top(), area.box.bottom())},
                       line ? m_layout.lineColour(*line) : m_palette.text().color(), m_palette);
    }
}

void SweepPainter::paintReadout(QPointF pointer)
{
    const SweepLayout::Point point = m_layout.pointAt(pointer);
    const std::int64_t value = m_sweep.valueAt(point.index, 0);
    const PlotArea all = m_layout.whole();
    const double x = all.left(static_cast<double>(value));
    m_painter.setPen(mutedColour(m_palette));
    m_painter.drawLine(QLineF(x, all.box.top(), x, all.box.bottom()));

    QList<ReadoutRow> rows{{{model::sweptText(m_sweep.spec.axes.front().knob, value)}, {}, true}};
    for (const tiling::Measure& measure : m_sweep.measures)
        rows.front().cells.append(toQString(measure.label));
    for (std::size_t line = 0; line < m_sweep.series.size(); ++line) {
        const tiling::Series& series = m_sweep.series[line];
        ReadoutRow row{
            {toQString(series.line.label)}, m_layout.lineColour(line), line == point.line};
        for (std::size_t measure = 0; measure < m_sweep.measures.size(); ++measure)
            row.cells.append(model::valueText(m_sweep.measures[measure].unit,
                                              series.value(measure, point.index)));
        rows.append(row);
    }
    rows += keyRows(m_sweep, point.line, point.index);
    rows += hazardRows(m_sweep.function->description(),
                       m_sweep.series[point.line].hazards[point.index], m_palette);
    drawReadout(m_painter, pointer, m_bounds, rows, m_palette);
}

} // namespace opwright::views

#include "model/tiling/number_text.h"
#include "views/tiling/axis_editor.h"
#include "views/tiling/charts/sweep_picture.h"

#include <cmath>

namespace opwright::views {

using model::toQString;

QRectF SweepPicture::band(const tiling::HazardSpan& span, const QRectF& within) const
{
    const PlotArea& area = m_panels.front().area;
    const double left = area.left(span.from);
    return {left, within.top(), std::max(area.left(span.to) - left, 1.5), within.height()};
}

void SweepPicture::paintBehind(QPainter& painter) const
{
    const QPalette& palette = m_widget.palette();
    painter.setFont(m_font);
    paintShading(painter);
    for (std::size_t measure = 0; measure < m_panels.size(); ++measure) {
        const PlotArea& area = m_panels[measure].area;
        drawYTicks(painter, area, sweep().measures[measure].unit, palette, true);
        painter.setPen(palette.mid().color());
        painter.drawLine(QLineF(area.box.bottomLeft(), area.box.bottomRight()));
        painter.setFont(scaledFont(m_font, 1, true));
        drawLabel(painter,
                  {area.box.left(), area.box.top() - m_lineHeight - 1, area.box.width(),
                   1.0 * m_lineHeight},
                  Qt::AlignLeft, toQString(sweep().measures[measure].label),
                  palette.text().color());
        paintLineLabels(painter, measure);
        painter.setFont(m_font);
    }
    const PlotArea& last = m_panels.back().area;
    const tiling::Knob knob = sweep().spec.axes.front().knob;
    drawXTicks(painter, last, tiling::unitOf(knob), palette);
    paintLanes(painter);
    drawLabel(painter,
              {last.box.left(), m_widget.height() - 1.2 * m_lineHeight, last.box.width(),
               1.0 * m_lineHeight},
              Qt::AlignHCenter, knobTitle(sweep().spec.base, knob), palette.text().color());
}

void SweepPicture::paintShading(QPainter& painter) const
{
    const QPalette& palette = m_widget.palette();
    const tiling::Description& description = sweep().function->description();
    const auto shade = [&](const std::vector<tiling::HazardSpan>& spans, Severity severity) {
        const QColor tint = blend(severityColour(severity, palette), palette.base().color(),
                                  severity == Severity::Error ? 0.11 : 0.09);
        for (const tiling::HazardSpan& span :
             spansWith(spans, tiling::maskOf(description, severity))) {
            for (const LineCanvas::Panel& panel : m_panels)
                painter.fillRect(band(span, panel.area.box), tint);
        }
    };
    shade(m_spans[m_currentLine.value_or(0)], Severity::Warning);

    // An error is shaded whichever line has it, and the caption says which.
    std::vector<tiling::HazardSpan> everywhere;
    QMap<QString, QStringList> linesByRule;
    for (std::size_t line = 0; line < m_spans.size(); ++line) {
        tiling::HazardMask found = 0;
        for (const tiling::HazardSpan& span : m_spans[line])
            found |= span.hazards & tiling::maskOf(description, Severity::Error);
        for (const tiling::HazardRule& rule : tiling::rulesIn(description, found))
            linesByRule[toQString(rule.rule)].append(toQString(sweep().series[line].line.label));
        everywhere.insert(everywhere.end(), m_spans[line].begin(), m_spans[line].end());
    }
    shade(everywhere, Severity::Error);

    QStringList captions;
    for (auto rule = linesByRule.cbegin(); rule != linesByRule.cend(); ++rule)
        captions.append(
            std::ssize(m_spans) == rule->size()
                ? rule.key()
                : QStringLiteral("%1 (%2)").arg(rule.key(), rule->join(QStringLiteral(", "))));
    const QRectF& top = m_panels.front().area.box;
    if (!captions.isEmpty())
        drawLabel(painter,
                  {top.left() + top.width() * 0.3, top.top() - m_lineHeight - 1, top.width() * 0.7,
                   1.0 * m_lineHeight},
                  Qt::AlignRight, tr("Shaded red: %1").arg(captions.join(QStringLiteral(", "))),
                  severityColour(Severity::Error, palette));
}

void SweepPicture::paintLanes(QPainter& painter) const
{
    const QPalette& palette = m_widget.palette();
    const QRectF& above = m_panels.back().area.box;
    QRectF row(above.left(), above.bottom() + 1.35 * m_lineHeight, above.width(),
               0.9 * m_lineHeight);
    for (const Lane& lane : m_lanes) {
        const QColor colour = severityColour(lane.rule.severity, palette);
        const QRectF track = row.adjusted(0, row.height() * 0.3, 0, -row.height() * 0.3);
        painter.fillRect(track, palette.alternateBase());
        for (const tiling::HazardSpan& span :
             spansWith(m_spans[m_currentLine.value_or(0)], lane.bit))
            painter.fillRect(band(span, track), blend(colour, palette.base().color(), 0.7));
        drawLabel(painter,
                  {row.right() + 6, row.top(), m_widget.width() - row.right() - 6, row.height()},
                  Qt::AlignLeft, toQString(lane.rule.rule), colour);
        row.translate(0, row.height());
    }
}

void SweepPicture::paintLineLabels(QPainter& painter, std::size_t measure) const
{
    const double left = m_panels[measure].area.box.right() + 6;
    for (const Label& label : m_labels[measure]) {
        painter.setFont(scaledFont(m_font, 1, label.bold));
        drawLabel(painter,
                  {left, label.y - m_lineHeight / 2.0, m_widget.width() - left, 1.0 * m_lineHeight},
                  Qt::AlignLeft, label.text,
                  blend(label.colour, m_widget.palette().text().color(), 0.85));
    }
}

void SweepPicture::paintBefore(QPainter& painter) const
{
    const tiling::Knob knob = sweep().spec.axes.front().knob;
    if (knob != m_explorer.session().chart.axis.knob)
        return; // The next sweep is on its way.
    const PlotArea all = whole();
    const auto value = static_cast<double>(tiling::knobValue(m_explorer.request(), knob));
    if (value < all.x.from || value > all.x.to)
        return;
    const QPalette& palette = m_widget.palette();
    const double x = all.left(value);
    for (std::size_t measure = 0; measure < m_panels.size(); ++measure) {
        const PlotArea& area = m_panels[measure].area;
        painter.setPen(QPen(mutedColour(palette), 1, Qt::DotLine));
        painter.drawLine(QLineF(x, area.box.top(), x, area.box.bottom()));
        const Result<std::size_t> index =
            tiling::findMeasure(m_explorer.description(), sweep().measures[measure].key);
        const double y = index ? model::measureIn(m_explorer.plan(), *index) : std::nan("");
        if (!std::isnan(y))
            drawMarker(painter, {x, std::clamp(area.top(y), area.box.top(), area.box.bottom())},
                       m_currentLine ? lineColour(*m_currentLine) : palette.text().color(),
                       palette);
    }
}

void SweepPicture::paintReadout(QPainter& painter, QPointF pointer) const
{
    const QPalette& palette = m_widget.palette();
    const Point point = pointAt(pointer);
    const std::int64_t value = sweep().valueAt(point.index, 0);
    const PlotArea all = whole();
    const double x = all.left(static_cast<double>(value));
    painter.setPen(mutedColour(palette));
    painter.drawLine(QLineF(x, all.box.top(), x, all.box.bottom()));

    QList<ReadoutRow> rows{{{model::countText(value)}, {}, true}};
    for (const tiling::Measure& measure : sweep().measures)
        rows.front().cells.append(toQString(measure.label));
    for (std::size_t line = 0; line < sweep().series.size(); ++line) {
        const tiling::Series& series = sweep().series[line];
        ReadoutRow row{{toQString(series.line.label)}, lineColour(line), line == point.line};
        for (std::size_t measure = 0; measure < m_panels.size(); ++measure)
            row.cells.append(model::valueText(sweep().measures[measure].unit,
                                              series.values[measure][point.index]));
        rows.append(row);
    }
    rows += hazardRows(sweep().function->description(),
                       sweep().series[point.line].hazards[point.index], palette);
    painter.setFont(m_font);
    drawReadout(painter, pointer, m_widget.rect(), rows, palette);
}

} // namespace opwright::views

#include "views/tiling/charts/painting.h"

#include "model/common/strings.h"

#include <cmath>
#include <numeric>

namespace opwright::views {

namespace {

constexpr int tickGap = 5;

int yTickSpacing(const QFontMetrics& metrics)
{
    return metrics.height() * 3 / 2;
}

} // namespace

QFont scaledFont(QFont font, double factor, bool bold)
{
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setBold(bold);
    return font;
}

void drawLabel(QPainter& painter, const QRectF& box, Qt::Alignment across, const QString& text,
               const QColor& colour)
{
    painter.setPen(colour);
    painter.drawText(
        box, static_cast<int>(across | Qt::AlignVCenter) | Qt::TextDontClip,
        painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(box.width()) + 1));
}

double drawFittedLabel(QPainter& painter, const QRectF& box, Qt::Alignment across,
                       const QString& text, const QColor& colour, QFont font)
{
    constexpr double leastPoints = 7.5;
    const auto width = [&] { return QFontMetricsF(font).horizontalAdvance(text); };
    const double least = std::max(font.pointSizeF() * 0.6, leastPoints);
    while (width() > box.width() && font.pointSizeF() - 0.5 >= least)
        font.setPointSizeF(font.pointSizeF() - 0.5);
    painter.save();
    painter.setFont(font);
    drawLabel(painter, box, across, text, colour);
    painter.restore();
    return width();
}

void drawNotice(QPainter& painter, const QRectF& box, const QString& text, const QPalette& palette)
{
    painter.setPen(mutedColour(palette));
    painter.drawText(box.adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
}

void drawMarker(QPainter& painter, QPointF centre, const QColor& colour, const QPalette& palette)
{
    painter.setPen(QPen(palette.text().color(), 1.2));
    painter.setBrush(palette.base());
    painter.drawEllipse(centre, 6, 6);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(centre, 4, 4);
}

void drawXTicks(QPainter& painter, const PlotArea& area, tiling::Measure::Unit unit,
                const QPalette& palette)
{
    const QFontMetrics metrics = painter.fontMetrics();
    const int spacing = metrics.horizontalAdvance(
                            model::toQString(tiling::measureText(unit, std::round(area.x.to))))
        + metrics.height();
    for (const tiling::Tick& tick : tiling::ticksOf(area.x, unit, spacing)) {
        const double x = area.left(tick.value);
        painter.setPen(palette.mid().color());
        painter.drawLine(QLineF(x, area.box.bottom(), x, area.box.bottom() + 3));
        drawLabel(painter,
                  QRectF(x - spacing, area.box.bottom() + 3, 2 * spacing, metrics.height()),
                  Qt::AlignHCenter, model::toQString(tick.text), mutedColour(palette));
    }
}

void drawYTicks(QPainter& painter, const PlotArea& area, tiling::Measure::Unit unit,
                const QPalette& palette, bool grid)
{
    const QFontMetrics metrics = painter.fontMetrics();
    const int width = yTickWidth(metrics, area.y, unit);
    for (const tiling::Tick& tick : tiling::ticksOf(area.y, unit, yTickSpacing(metrics))) {
        const double y = std::floor(area.top(tick.value)) + 0.5;
        QColor line = palette.text().color();
        line.setAlphaF(grid ? 0.1F : 0.3F);
        painter.setPen(line);
        painter.drawLine(
            QLineF(area.box.left() - 3, y, grid ? area.box.right() : area.box.left(), y));
        drawLabel(painter,
                  QRectF(area.box.left() - width, y - metrics.height() / 2.0, width - tickGap,
                         metrics.height()),
                  Qt::AlignRight, model::toQString(tick.text), mutedColour(palette));
    }
}

int yTickWidth(const QFontMetrics& metrics, const tiling::Scale& scale, tiling::Measure::Unit unit)
{
    int width = 0;
    for (const tiling::Tick& tick : tiling::ticksOf(scale, unit, yTickSpacing(metrics)))
        width = std::max(width, metrics.horizontalAdvance(model::toQString(tick.text)));
    return width + 2 * tickGap;
}

void drawReadout(QPainter& painter, QPointF pointer, const QRectF& bounds,
                 const QList<ReadoutRow>& rows, const QPalette& palette)
{
    constexpr int padding = 6;
    constexpr int offset = 14;
    const QFont plain = painter.font();
    const QFontMetrics metrics(scaledFont(plain, 1, true));
    QList<int> columns;
    int width = 0;
    for (const ReadoutRow& row : rows) {
        columns.resize(std::max(columns.size(), row.cells.size()));
        for (qsizetype column = 0; column < row.cells.size(); ++column) {
            int& widest = row.cells.size() == 1 ? width : columns[column];
            widest = std::max(widest, metrics.horizontalAdvance(row.cells[column]) + padding);
        }
    }
    width = std::max(width, std::accumulate(columns.begin(), columns.end(), 0));

    QRectF box(0, 0, width + 2 * padding,
               static_cast<double>(rows.size()) * metrics.height() + 2 * padding);
    const bool fitsRight = pointer.x() + offset + box.width() <= bounds.right();
    box.moveLeft(std::max(fitsRight ? pointer.x() + offset : pointer.x() - offset - box.width(),
                          bounds.left()));
    box.moveTop(
        std::max(std::min(pointer.y() + offset, bounds.bottom() - box.height()), bounds.top()));
    painter.setPen(palette.mid().color());
    painter.setBrush(palette.base());
    painter.drawRoundedRect(box, 4, 4);

    double top = box.top() + padding;
    for (const ReadoutRow& row : rows) {
        painter.setFont(scaledFont(plain, 1, row.bold));
        double left = box.left() + padding;
        for (qsizetype column = 0; column < row.cells.size(); ++column) {
            const int room = row.cells.size() == 1 ? width : columns[column];
            drawLabel(painter, QRectF(left, top, room, metrics.height()),
                      column == 0 ? Qt::AlignLeft : Qt::AlignRight, row.cells[column],
                      row.colour.isValid() ? row.colour : palette.text().color());
            left += room;
        }
        top += metrics.height();
    }
    painter.setFont(plain);
}

QList<ReadoutRow> keyRows(const tiling::Sweep& sweep, std::size_t line, std::size_t index)
{
    QList<ReadoutRow> rows;
    for (std::size_t measure = 0; measure < sweep.measures.size(); ++measure) {
        const tiling::Value key = sweep.series[line].value(measure, index);
        if (sweep.measures[measure].unit != tiling::Measure::Unit::Key || key.empty()
            || !sweep.keyArguments.contains(key))
            continue;
        for (const QString& argument : model::toQString(sweep.keyArguments.at(key)).split(u','))
            rows.append(ReadoutRow{{argument.trimmed()}});
    }
    return rows;
}

QList<ReadoutRow> hazardRows(const tiling::Description& description, tiling::HazardMask hazards,
                             const QPalette& palette)
{
    QList<ReadoutRow> rows;
    for (const tiling::HazardRule& rule : tiling::rulesIn(description, hazards))
        rows.append({{model::toQString(rule.rule)}, severityColour(rule.severity, palette)});
    return rows;
}

} // namespace opwright::views

#pragma once

#include "tiling/sweep/scale.h"
#include "tiling/sweep/sweep.h"
#include "views/common/theme.h"

#include <QPainter>

// What the explorer's drawn views share.
namespace opwright::views {

QFont scaledFont(QFont font, double factor, bool bold = false);

/// One line, centred in the height of `box` and shortened to its width.
void drawLabel(QPainter& painter, const QRectF& box, Qt::Alignment across, const QString& text,
               const QColor& colour);
/// The same in `font`, or in a somewhat smaller one if that spares shortening. Gives its width.
double drawFittedLabel(QPainter& painter, const QRectF& box, Qt::Alignment across,
                       const QString& text, const QColor& colour, QFont font);
/// In place of a picture: why there is none.
void drawNotice(QPainter& painter, const QRectF& box, const QString& text, const QPalette& palette);
/// The dot at the current case.
void drawMarker(QPainter& painter, QPointF centre, const QColor& colour, const QPalette& palette);

/// A rectangle that shows a range of values each way, the vertical one rising.
struct PlotArea
{
    QRectF box;
    tiling::Scale x;
    tiling::Scale y;

    double left(double value) const { return box.left() + x.fractionOf(value) * box.width(); }
    double top(double value) const { return box.bottom() - y.fractionOf(value) * box.height(); }
    double xAt(double pixel) const { return x.valueAt((pixel - box.left()) / box.width()); }
    double yAt(double pixel) const { return y.valueAt((box.bottom() - pixel) / box.height()); }
};

/// Numbers below or to the left of the area. With `grid`, also a faint line across it for each.
void drawXTicks(QPainter& painter, const PlotArea& area, tiling::Measure::Unit unit,
                const QPalette& palette);
void drawYTicks(QPainter& painter, const PlotArea& area, tiling::Measure::Unit unit,
                const QPalette& palette, bool grid);
/// The room that `drawYTicks` needs.
int yTickWidth(const QFontMetrics& metrics, const tiling::Scale& scale, tiling::Measure::Unit unit);

/// A row of a read-out. One of a single cell runs across all columns.
struct ReadoutRow
{
    QStringList cells;
    QColor colour;
    bool bold = false;
};

/// A small table beside the pointer, kept within `bounds`.
void drawReadout(QPainter& painter, QPointF pointer, const QRectF& bounds,
                 const QList<ReadoutRow>& rows, const QPalette& palette);
/// The template arguments of a case's tiling key, one a row.
QList<ReadoutRow> keyRows(const tiling::Sweep& sweep, std::size_t line, std::size_t index);
QList<ReadoutRow> hazardRows(const tiling::Description& description, tiling::HazardMask hazards,
                             const QPalette& palette);

} // namespace opwright::views

#pragma once

#include "model/tiling/cross_model.h"
#include "views/tiling/charts/painting.h"

#include <QWidget>

namespace opwright::views {

/// A picture of a plan's tiles, in which the pointer and the arrow keys choose the lit one.
/// It draws from formulas, by the pixel, and keeps nothing for each tile.
class TilePicture : public QWidget
{
public:
    TilePicture(const QString& name, const QString& description, model::CrossModel& cross);

protected:
    using Tiling = tiling::cross::Tiling;

    /// Narrower tiles are not drawn one by one.
    static constexpr double leastTilePixels = 4;

    virtual void paintTiles(QPainter& painter, const Tiling& plan) const = 0;
    virtual std::optional<std::int64_t> tileAt(QPointF place, const Tiling& plan) const = 0;

    std::int64_t litTile() const { return m_cross.litTile(); }
    model::CrossModel& cross() const { return m_cross; }
    int lineHeight() const { return fontMetrics().height(); }
    void paintTitle(QPainter& painter, const QString& title) const;
    /// Neighbouring cores get different shades.
    QColor coreColour(std::int64_t core) const;
    void paintTail(QPainter& painter, const QRectF& box) const;
    void paintLit(QPainter& painter, QRectF box) const;

    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    model::CrossModel& m_cross;
};

} // namespace opwright::views

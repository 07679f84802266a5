#pragma once

#include "model/tiling/tiles_model.h"
#include "views/tiling/charts/painting.h"

#include <QWidget>

namespace opwright::views {

/// A picture of a trace's tiles, in which the pointer and the arrow keys choose the lit one.
/// It asks for tiles by the pixel, and keeps nothing for each.
class TilePicture : public QWidget
{
public:
    TilePicture(const QString& name, const QString& description, model::TilesModel& model);

protected:
    /// Narrower tiles are not drawn one by one.
    static constexpr double leastTilePixels = 4;

    /// These are called only while the model shows something.
    virtual void paintTiles(QPainter& painter) const = 0;
    virtual std::optional<std::uint64_t> tileAt(QPointF place) const = 0;

    model::TilesModel& model() const { return m_model; }
    const kernel::Trace& trace() const { return *m_model.shown(); }
    const kernel::Tiles& tiles() const { return m_model.tiles(); }
    int lineHeight() const { return fontMetrics().height(); }
    void paintTitle(QPainter& painter, const QString& title) const;
    /// Neighbouring cores get different shades.
    QColor coreColour(std::uint32_t core) const;
    void paintTail(QPainter& painter, const QRectF& box) const;
    void paintLit(QPainter& painter, QRectF box) const;

    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The first tile of the next core that has any, or of the one before.
    std::uint64_t tileOfNeighbour(bool next) const;

    model::TilesModel& m_model;
};

} // namespace opwright::views

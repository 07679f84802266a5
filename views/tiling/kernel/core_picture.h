#pragma once

#include "views/tiling/kernel/tile_picture.h"

#include <QCoreApplication>

namespace opwright::views {

/// A column for each core, in which its tiles are stacked by their size.
class CorePicture : public TilePicture
{
    Q_DECLARE_TR_FUNCTIONS(opwright::views::CorePicture)

public:
    explicit CorePicture(model::TilesModel& model);

    /// Where a tile is drawn.
    QRectF tileBox(std::uint64_t index) const;

protected:
    void paintTiles(QPainter& painter) const override;
    std::optional<std::uint64_t> tileAt(QPointF place) const override;

private:
    /// The chip's cores, or the launched ones if they are more.
    std::uint32_t columns() const;
    PlotArea area() const;
    /// The part of a core's column that some of its tiles take.
    QRectF columnBox(const PlotArea& area, std::uint32_t core, kernel::Run part) const;
    void paintCore(QPainter& painter, const PlotArea& area, std::uint32_t core) const;
    void paintIdle(QPainter& painter, const PlotArea& area) const;
};

} // namespace opwright::views

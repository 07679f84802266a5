#pragma once

#include "views/tiling/cross/tile_picture.h"

#include <QCoreApplication>

namespace opwright::views {

/// A column for each core, in which its tiles are stacked by their size.
class CorePicture : public TilePicture
{
    Q_DECLARE_TR_FUNCTIONS(opwright::views::CorePicture)

public:
    explicit CorePicture(model::CrossModel& cross);

    /// Where a tile is drawn.
    QRectF tileBox(const Tiling& plan, std::int64_t index) const;

protected:
    void paintTiles(QPainter& painter, const Tiling& plan) const override;
    std::optional<std::int64_t> tileAt(QPointF place, const Tiling& plan) const override;

private:
    PlotArea areaFor(const Tiling& plan) const;
    void paintCore(QPainter& painter, const PlotArea& area, const Tiling& plan,
                   std::int64_t core) const;
    void paintIdle(QPainter& painter, const PlotArea& area, const Tiling& plan) const;
};

} // namespace opwright::views

#pragma once

#include "views/tiling/cross/tile_picture.h"

#include <QCoreApplication>

namespace opwright::views {

/// The tensor in memory order, a line for each row, cut into its tiles. Of a tensor with more
/// rows than fit, it shows those around the lit tile, and the wheel turns to the next ones.
class TensorPicture : public TilePicture
{
    Q_DECLARE_TR_FUNCTIONS(opwright::views::TensorPicture)

public:
    explicit TensorPicture(model::CrossModel& cross);

    /// Where a tile that is in sight is drawn: three boxes in strided mode, else one.
    QList<QRectF> tileBoxes(const Tiling& plan, std::int64_t index) const;

protected:
    void paintTiles(QPainter& painter, const Tiling& plan) const override;
    std::optional<std::int64_t> tileAt(QPointF place, const Tiling& plan) const override;

    void wheelEvent(QWheelEvent* event) override;

private:
    /// A band is one loop's three rows or, in group mode, one line of the wrapped tensor.
    struct Bands
    {
        QRectF box;
        std::int64_t count = 0;
        std::int64_t tilesEach = 0;
        std::int64_t vectorsEach = 0;
        int rowsEach = 1;
        /// Those in sight.
        tiling::cross::Run shown;
        double pitch = 0;
    };

    Bands bandsFor(const Tiling& plan) const;
    /// `tiles` lie in one band.
    QList<QRectF> boxesOf(const Bands& bands, const Tiling& plan, tiling::cross::Run tiles) const;
    void paintBand(QPainter& painter, const Bands& bands, const Tiling& plan,
                   std::int64_t band) const;
};

} // namespace opwright::views

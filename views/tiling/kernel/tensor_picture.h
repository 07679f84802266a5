#pragma once

#include "views/tiling/kernel/tile_picture.h"

#include <QCoreApplication>

namespace opwright::views {

/// One tensor in memory order, wrapped into rows and cut into its tiles. Of a tensor with more
/// rows than fit, it shows those around the lit tile, and the wheel turns to the next ones.
class TensorPicture : public TilePicture
{
    Q_DECLARE_TR_FUNCTIONS(opwright::views::TensorPicture)

public:
    explicit TensorPicture(model::TilesModel& model);

    /// Where some bytes of the tensor are drawn: a box for each of their rows that is in sight.
    QList<QRectF> boxesOf(const kernel::Region& region) const { return boxesOf(rows(), region); }

protected:
    void paintTiles(QPainter& painter) const override;
    std::optional<std::uint64_t> tileAt(QPointF place) const override;

    void wheelEvent(QWheelEvent* event) override;

private:
    struct Rows
    {
        QRectF box;
        std::uint64_t bytesEach = 1;
        std::uint64_t count = 0;
        /// Those in sight.
        kernel::Run shown;
        double pitch = 1;

        /// `bytes` lie in one row.
        QRectF boxOf(kernel::Run bytes) const;
        /// The bytes that a number of pixels stand for, and at least 1.
        std::uint64_t bytesIn(double pixels) const;
    };

    const kernel::Tensor& tensor() const { return trace().tensors[model().tensor()]; }
    std::uint64_t bytesOfRow(std::uint64_t fitting) const;
    Rows rows() const;
    QList<QRectF> boxesOf(const Rows& rows, const kernel::Region& region) const;
    QString title(const Rows& rows) const;
    void paintRow(QPainter& painter, const Rows& rows, std::uint64_t row) const;
    void paintGap(QPainter& painter, const QRectF& box) const;
};

} // namespace opwright::views

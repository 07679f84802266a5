#include "views/tiling/cross/tensor_picture.h"

#include "model/tiling/number_text.h"

#include <QWheelEvent>

namespace opwright::views {

using model::countText;
using tiling::cross::Run;

TensorPicture::TensorPicture(model::CrossModel& cross)
    : TilePicture(QStringLiteral("tensorPicture"), tr("The tensor, cut into tiles"), cross)
{
}

TensorPicture::Bands TensorPicture::bandsFor(const Tiling& plan) const
{
    constexpr std::int64_t wrappedTiles = 8;
    Bands bands;
    if (plan.grouped()) {
        bands.tilesEach = std::min(plan.tiles, wrappedTiles);
        bands.vectorsEach = vectorsIn(plan, {0, 1}) * bands.tilesEach;
    } else {
        bands.tilesEach = plan.tilesPerRow;
        bands.vectorsEach = plan.intervalNum;
        bands.rowsEach = tiling::cross::components;
    }
    bands.count = ceilDiv(plan.tiles, bands.tilesEach);

    const int left = fontMetrics().horizontalAdvance(countText(bands.count)) + 12;
    const int top = lineHeight() * 3 / 2;
    bands.box = QRect(left, top, std::max(width() - left - 8, 1),
                      std::max(height() - top - lineHeight() * 3 / 2, 1));
    const auto fitting =
        static_cast<std::int64_t>(std::max(bands.box.height() / (1.4 * lineHeight()), 1.0));
    const std::int64_t first = litTile() / bands.tilesEach / fitting * fitting;
    bands.shown = {first, std::min(fitting, bands.count - first)};
    bands.pitch = std::min(bands.box.height() / static_cast<double>(std::min(fitting, bands.count)),
                           (1.0 + 1.5 * bands.rowsEach) * lineHeight());
    return bands;
}

QList<QRectF> TensorPicture::boxesOf(const Bands& bands, const Tiling& plan, Run tiles) const
{
    const std::int64_t band = tiles.first / bands.tilesEach;
    const auto pixels = [&](Run run) {
        return bands.box.width() * static_cast<double>(vectorsIn(plan, run))
            / static_cast<double>(bands.vectorsEach);
    };
    const double width = std::max(pixels(tiles), 1.5);
    const double left =
        bands.box.left() + pixels({band * bands.tilesEach, tiles.first % bands.tilesEach});
    const double top =
        bands.box.top() + static_cast<double>(band - bands.shown.first) * bands.pitch;
    const double rowPitch = bands.pitch * 0.82 / bands.rowsEach;
    QList<QRectF> boxes;
    for (int row = 0; row < bands.rowsEach; ++row)
        boxes.append({left, top + row * rowPitch, width, rowPitch - 1});
    return boxes;
}

QList<QRectF> TensorPicture::tileBoxes(const Tiling& plan, std::int64_t index) const
{
    return boxesOf(bandsFor(plan), plan, {index, 1});
}

void TensorPicture::paintTiles(QPainter& painter, const Tiling& plan) const
{
    const Bands bands = bandsFor(plan);
    paintTitle(painter,
               plan.grouped() ? tr("Tensor: %1 vectors, end to end").arg(countText(plan.loopTimes))
                              : tr("Tensor: %1 × 3 rows of %2 elements")
                                    .arg(countText(plan.loopTimes), countText(plan.intervalNum)));
    for (std::int64_t band = bands.shown.first; band < bands.shown.end(); ++band)
        paintBand(painter, bands, plan, band);
    for (const QRectF& box : tileBoxes(plan, litTile()))
        paintLit(painter, box);
    if (bands.shown.count < bands.count)
        drawLabel(painter, QRectF(0, height() - lineHeight(), width(), lineHeight()),
                  Qt::AlignHCenter,
                  tr("Showing %1–%2 of %3")
                      .arg(countText(bands.shown.first), countText(bands.shown.end() - 1),
                           countText(bands.count)),
                  mutedColour(palette()));
}

void TensorPicture::paintBand(QPainter& painter, const Bands& bands, const Tiling& plan,
                              std::int64_t band) const
{
    const std::int64_t first = band * bands.tilesEach;
    const Run tiles{first, std::min(bands.tilesEach, plan.tiles - first)};
    const auto room = static_cast<std::int64_t>(std::max(bands.box.width() / leastTilePixels, 1.0));
    const std::int64_t stride = ceilDiv(tiles.count, room);
    for (std::int64_t done = 0; done < tiles.count; done += std::min(stride, tiles.count - done)) {
        const Run piece{first + done, std::min(stride, tiles.count - done)};
        for (const QRectF& box : boxesOf(bands, plan, piece))
            painter.fillRect(box.adjusted(0, 0, stride == 1 ? -1 : 0.5, 0),
                             coreColour(coreOfTile(plan, piece.first)));
    }

    const QList<QRectF> last = boxesOf(bands, plan, {tiles.end() - 1, 1});
    if (tiling::cross::tileAt(plan, tiles.end() - 1).length < plan.tileDataNum) {
        for (const QRectF& box : last)
            paintTail(painter, box);
    }
    drawLabel(painter,
              {QPointF(0, last.front().top()), QPointF(bands.box.left() - 5, last.back().bottom())},
              Qt::AlignRight, countText(band), mutedColour(palette()));
}

std::optional<std::int64_t> TensorPicture::tileAt(QPointF place, const Tiling& plan) const
{
    const Bands bands = bandsFor(plan);
    const auto line = static_cast<std::int64_t>((place.y() - bands.box.top()) / bands.pitch);
    if (!bands.box.contains(place) || line >= bands.shown.count)
        return std::nullopt;
    const double along = (place.x() - bands.box.left()) / bands.box.width()
        * static_cast<double>(bands.vectorsEach) / static_cast<double>(plan.tileDataNum);
    const std::int64_t index = (bands.shown.first + line) * bands.tilesEach
        + std::min(static_cast<std::int64_t>(along), bands.tilesEach - 1);
    return index < plan.tiles ? std::optional(index) : std::nullopt;
}

void TensorPicture::wheelEvent(QWheelEvent* event)
{
    const int turned = event->angleDelta().y();
    if (cross().shown() == nullptr || turned == 0)
        return;
    const Bands bands = bandsFor(*cross().shown());
    const std::int64_t band = turned < 0 ? bands.shown.end() : bands.shown.first - 1;
    if (band >= 0 && band < bands.count)
        cross().setLitTile(band * bands.tilesEach);
}

} // namespace opwright::views

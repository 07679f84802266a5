#include "views/tiling/cross/core_picture.h"

#include "model/tiling/number_text.h"

#include <cmath>

namespace opwright::views {

namespace {

using tiling::cross::Run;

/// The part of a core's column that some of its tiles take.
QRectF columnBox(const PlotArea& area, const tiling::cross::Tiling& plan, std::int64_t core,
                 Run tiles)
{
    const std::int64_t first = tilesOfCore(plan, core).first;
    const auto top = [&](std::int64_t end) {
        return area.top(static_cast<double>(vectorsIn(plan, {first, end - first})));
    };
    const double pitch = area.box.width() / static_cast<double>(plan.cores);
    const double width = pitch >= 4 ? pitch - 1 : std::max(pitch, 1.0);
    const double height = std::max(top(tiles.first) - top(tiles.end()), 1.0);
    return {area.left(static_cast<double>(core)) - width / 2, top(tiles.first) - height, width,
            height};
}

} // namespace

CorePicture::CorePicture(model::CrossModel& cross)
    : TilePicture(QStringLiteral("corePicture"), tr("The tiles of each core"), cross)
{
}

PlotArea CorePicture::areaFor(const Tiling& plan) const
{
    const int top = lineHeight() * 3 / 2;
    const int tall = std::max(height() - top - lineHeight() * 5 / 2, 1);
    const tiling::Scale y{0, 1.03 * static_cast<double>(busiestCoreVectors(plan)), false, tall};
    const int left = yTickWidth(fontMetrics(), y, tiling::Measure::Unit::Count);
    const int wide = std::max(width() - left - 8, 1);
    return {QRect(left, top, wide, tall),
            {-0.5, static_cast<double>(plan.cores) - 0.5, false, wide},
            y};
}

QRectF CorePicture::tileBox(const Tiling& plan, std::int64_t index) const
{
    return columnBox(areaFor(plan), plan, coreOfTile(plan, index), {index, 1});
}

void CorePicture::paintTiles(QPainter& painter, const Tiling& plan) const
{
    const PlotArea area = areaFor(plan);
    paintTitle(painter, tr("Vectors on each core"));
    drawYTicks(painter, area, tiling::Measure::Unit::Count, palette(), true);
    drawXTicks(painter, area, tiling::Measure::Unit::Count, palette());
    drawLabel(painter,
              QRectF(area.box.left(), height() - lineHeight(), area.box.width(), lineHeight()),
              Qt::AlignHCenter, tr("Core"), palette().text().color());

    const std::int64_t stride = std::max<std::int64_t>(plan.cores / area.x.pixels, 1);
    for (std::int64_t core = 0; core < plan.blockDim; core += stride)
        paintCore(painter, area, plan, core);
    paintIdle(painter, area, plan);
    paintLit(painter, tileBox(plan, litTile()));
}

void CorePicture::paintCore(QPainter& painter, const PlotArea& area, const Tiling& plan,
                            std::int64_t core) const
{
    const Run tiles = tilesOfCore(plan, core);
    const QRectF column = columnBox(area, plan, core, tiles);
    painter.fillRect(column, coreColour(core));
    const double room = area.box.height() / leastTilePixels;

    const std::int64_t firstTail = (tiles.first / plan.tilesPerRow + 1) * plan.tilesPerRow - 1;
    if (plan.rowLength() % plan.tileDataNum != 0 && firstTail < tiles.end()) {
        // Where there are too many tails to tell apart, some stand for all.
        const std::int64_t tails = ceilDiv(tiles.end() - firstTail, plan.tilesPerRow);
        const std::int64_t stride = ceilDiv(tails, std::max(qRound(room / 2), 1));
        for (std::int64_t tail = 0; tail < tails; tail += stride)
            paintTail(painter,
                      columnBox(area, plan, core, {firstTail + tail * plan.tilesPerRow, 1}));
    }
    if (static_cast<double>(tiles.count) > room)
        return;
    for (std::int64_t index = tiles.first + 1; index < tiles.end(); ++index) {
        const double y = columnBox(area, plan, core, {index, 1}).bottom();
        painter.fillRect(QRectF(column.left(), y - 0.5, column.width(), 1), palette().base());
    }
}

void CorePicture::paintIdle(QPainter& painter, const PlotArea& area, const Tiling& plan) const
{
    if (plan.blockDim == plan.cores)
        return;
    QRectF idle = area.box;
    idle.setLeft(area.left(static_cast<double>(plan.blockDim) - 0.5) + 1);
    const QColor warning = severityColour(Severity::Warning, palette());
    painter.setPen(QPen(warning, 1, Qt::DashLine));
    painter.setBrush(blend(warning, palette().base().color(), 0.08));
    painter.drawRect(idle);

    const QString text = tr("Idle cores: %1").arg(model::countText(plan.cores - plan.blockDim));
    painter.save();
    painter.translate(idle.center());
    if (idle.width() < fontMetrics().horizontalAdvance(text) + 8)
        painter.rotate(-90);
    drawLabel(painter, QRectF(-width(), -lineHeight(), 2 * width(), 2 * lineHeight()),
              Qt::AlignHCenter, text, warning);
    painter.restore();
}

std::optional<std::int64_t> CorePicture::tileAt(QPointF place, const Tiling& plan) const
{
    const PlotArea area = areaFor(plan);
    const std::int64_t core = std::max(std::llround(area.xAt(place.x())), 0LL);
    if (!area.box.contains(place) || core >= plan.blockDim)
        return std::nullopt;
    const Run tiles = tilesOfCore(plan, core);
    const double above = std::max(area.yAt(place.y()), 0.0);
    if (above >= static_cast<double>(vectorsIn(plan, tiles)))
        return tiles.end() - 1;
    const std::int64_t vector = vectorsBefore(plan, tiles.first) + static_cast<std::int64_t>(above);
    return tileHolding(plan, vector / plan.rowLength(), vector % plan.rowLength());
}

} // namespace opwright::views

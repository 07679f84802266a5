#include "views/tiling/kernel/core_picture.h"

#include "model/tiling/number_text.h"

#include <cmath>

namespace opwright::views {

CorePicture::CorePicture(model::TilesModel& model)
    : TilePicture(QStringLiteral("corePicture"), tr("The tiles of each core"), model)
{
}

std::uint32_t CorePicture::columns() const
{
    return std::max(trace().chipCores, trace().blockDim);
}

PlotArea CorePicture::area() const
{
    const int top = lineHeight() * 3 / 2;
    const int tall = std::max(height() - top - lineHeight() * 5 / 2, 1);
    const auto most = static_cast<double>(model().busiestCoreElements());
    const tiling::Scale y{0, 1.03 * std::max(most, 1.0), false, tall};
    const int left = yTickWidth(fontMetrics(), y, tiling::Measure::Unit::Count);
    const int wide = std::max(width() - left - 8, 1);
    return {QRect(left, top, wide, tall), {-0.5, columns() - 0.5, false, wide}, y};
}

QRectF CorePicture::columnBox(const PlotArea& area, std::uint32_t core, kernel::Run part) const
{
    const std::uint64_t first = tiles().ofCore(core).first;
    const auto top = [&](std::uint64_t end) {
        return area.top(static_cast<double>(tiles().elementsIn({first, end - first})));
    };
    const double pitch = area.box.width() / columns();
    const double width = pitch >= 4 ? pitch - 1 : std::max(pitch, 1.0);
    const double height = std::max(top(part.first) - top(part.end()), 1.0);
    return {area.left(core) - width / 2, top(part.first) - height, width, height};
}

QRectF CorePicture::tileBox(std::uint64_t index) const
{
    return columnBox(area(), model().coreOf(index), {index, 1});
}

void CorePicture::paintTiles(QPainter& painter) const
{
    const PlotArea all = area();
    paintTitle(painter, tr("Elements on each core"));
    drawYTicks(painter, all, tiling::Measure::Unit::Count, palette(), true);
    drawXTicks(painter, all, tiling::Measure::Unit::Count, palette());
    drawLabel(painter,
              QRectF(all.box.left(), height() - lineHeight(), all.box.width(), lineHeight()),
              Qt::AlignHCenter, tr("Core"), palette().text().color());

    const std::uint32_t stride = std::max(columns() / static_cast<std::uint32_t>(all.x.pixels), 1U);
    for (std::uint32_t core = 0; core < trace().blockDim; core += stride)
        paintCore(painter, all, core);
    paintIdle(painter, all);
    paintLit(painter, tileBox(model().litTile()));
}

void CorePicture::paintCore(QPainter& painter, const PlotArea& area, std::uint32_t core) const
{
    const kernel::Run own = tiles().ofCore(core);
    if (own.count == 0)
        return;
    const QRectF column = columnBox(area, core, own);
    painter.fillRect(column, coreColour(core));
    const auto room = static_cast<std::uint64_t>(area.box.height() / leastTilePixels);

    // Where there are too many tails to tell apart, some stand for all.
    const std::uint64_t apart = own.count <= room ? 1 : own.count / (room / 2 + 1);
    for (std::uint64_t from = own.first; from < own.end();) {
        const std::optional<std::uint64_t> tail = tiles().firstTailIn({from, own.end() - from});
        if (!tail)
            break;
        paintTail(painter, columnBox(area, core, {*tail, 1}));
        from = *tail + apart;
    }
    if (own.count > room)
        return;
    for (std::uint64_t index = own.first + 1; index < own.end(); ++index) {
        const double y = columnBox(area, core, {index, 1}).bottom();
        painter.fillRect(QRectF(column.left(), y - 0.5, column.width(), 1), palette().base());
    }
}

void CorePicture::paintIdle(QPainter& painter, const PlotArea& area) const
{
    const std::uint32_t busy = model().coreOf(tiles().count() - 1) + 1;
    if (busy >= columns())
        return;
    QRectF idle = area.box;
    idle.setLeft(area.left(busy - 0.5) + 1);
    const QColor warning = severityColour(Severity::Warning, palette());
    painter.setPen(QPen(warning, 1, Qt::DashLine));
    painter.setBrush(blend(warning, palette().base().color(), 0.08));
    painter.drawRect(idle);

    const QString text = tr("Idle cores: %1").arg(model::countText(columns() - busy));
    painter.save();
    painter.translate(idle.center());
    if (idle.width() < fontMetrics().horizontalAdvance(text) + 8)
        painter.rotate(-90);
    drawLabel(painter, QRectF(-width(), -lineHeight(), 2 * width(), 2 * lineHeight()),
              Qt::AlignHCenter, text, warning);
    painter.restore();
}

std::optional<std::uint64_t> CorePicture::tileAt(QPointF place) const
{
    const PlotArea all = area();
    if (!all.box.contains(place))
        return std::nullopt;
    const auto core = static_cast<std::uint32_t>(std::max(std::lround(all.xAt(place.x())), 0L));
    const kernel::Run own = tiles().ofCore(core);
    if (own.count == 0)
        return std::nullopt;
    const double above = std::max(all.yAt(place.y()), 0.0);
    if (above >= static_cast<double>(tiles().elementsIn(own)))
        return own.end() - 1;
    return tiles().holding(tiles().elementsBefore(own.first) + static_cast<std::uint64_t>(above));
}

} // namespace opwright::views

#include "views/tiling/kernel/tensor_picture.h"

#include "model/tiling/number_text.h"
#include "views/common/picture.h"

#include <QWheelEvent>

namespace opwright::views {

using model::countText;

namespace {

std::uint64_t partsOf(std::uint64_t whole, std::uint64_t part)
{
    return whole / part + (whole % part != 0 ? 1 : 0);
}

} // namespace

QRectF TensorPicture::Rows::boxOf(kernel::Run bytes) const
{
    const double scale = box.width() / static_cast<double>(bytesEach);
    const std::uint64_t line = bytes.first / bytesEach - shown.first;
    return {box.left() + static_cast<double>(bytes.first % bytesEach) * scale,
            box.top() + static_cast<double>(line) * pitch,
            std::max(static_cast<double>(bytes.count) * scale, 1.5), pitch * 0.82};
}

std::uint64_t TensorPicture::Rows::bytesIn(double pixels) const
{
    const double fraction = std::min(pixels / box.width(), 1.0);
    return static_cast<std::uint64_t>(std::max(fraction * static_cast<double>(bytesEach), 1.0));
}

TensorPicture::TensorPicture(model::TilesModel& model)
    : TilePicture(QStringLiteral("tensorPicture"), tr("The tensor, cut into tiles"), model)
{
}

std::uint64_t TensorPicture::bytesOfRow(std::uint64_t fitting) const
{
    const std::optional<kernel::Piece> first = tiles().pieceFrom(model().tensor(), 0);
    // The tensor's own rows would show only a part of one tile, where a tile spans many of them.
    if (tensor().rowBytes > 0 && (!first || first->bytes.count / 4 <= tensor().rowBytes))
        return tensor().rowBytes;
    // The whole tensor is in sight, and a row holds whole pieces as long as they are all alike.
    constexpr std::uint64_t fewestPieces = 8;
    const std::uint64_t bytes = std::max<std::uint64_t>(tensor().bytes, 1);
    const std::uint64_t piece =
        std::clamp<std::uint64_t>(first ? first->bytes.count : bytes, 1, bytes);
    const std::uint64_t pieces = partsOf(bytes, piece);
    return pieces <= fewestPieces ? bytes
                                  : piece * std::max(partsOf(pieces, fitting), fewestPieces);
}

TensorPicture::Rows TensorPicture::rows() const
{
    const int top = lineHeight() * 3 / 2;
    const int tall = std::max(height() - top - lineHeight() * 3 / 2, 1);
    const auto fitting = static_cast<std::uint64_t>(std::max(tall / (0.6 * lineHeight()), 1.0));
    Rows rows{.bytesEach = bytesOfRow(fitting)};
    rows.count = std::max<std::uint64_t>(partsOf(tensor().bytes, rows.bytesEach), 1);
    const int left = fontMetrics().horizontalAdvance(countText(rows.count)) + 12;
    rows.box = QRect(left, top, std::max(width() - left - 8, 1), tall);

    const std::vector<kernel::Region> lit = model().litRegions();
    const std::uint64_t litRow = lit.empty() ? 0 : lit.front().offset / rows.bytesEach;
    // Pages of whole tiles, so that the rows of one tile are seen together.
    const std::uint64_t together = lit.empty() || lit.front().rows > fitting ? 1 : lit.front().rows;
    const std::uint64_t page = rows.count <= fitting ? rows.count : fitting / together * together;
    const std::uint64_t first = std::min(litRow, rows.count - 1) / page * page;
    rows.shown = {first, std::min(page, rows.count - first)};
    rows.pitch = std::min(tall / static_cast<double>(page), 2.5 * lineHeight());
    return rows;
}

QList<QRectF> TensorPicture::boxesOf(const Rows& rows, const kernel::Region& region) const
{
    constexpr qsizetype mostBoxes = 2000;
    const std::uint64_t begin = rows.shown.first * rows.bytesEach;
    const std::uint64_t end = std::min(rows.shown.end() * rows.bytesEach, tensor().bytes);
    QList<QRectF> boxes;
    const std::uint64_t step = partsOf(region.rows, mostBoxes);
    for (std::uint64_t row = 0; row < region.rows; row += step) {
        const std::uint64_t first = region.offset + row * region.stride;
        const std::uint64_t last = std::min(first + region.bytes, end);
        for (std::uint64_t at = std::max(first, begin); at < last;) {
            const std::uint64_t bytes = std::min(last - at, rows.bytesEach - at % rows.bytesEach);
            boxes.append(rows.boxOf({at, bytes}));
            at += bytes;
        }
    }
    return boxes;
}

QString TensorPicture::title(const Rows& rows) const
{
    const std::uint64_t each = std::max<std::uint64_t>(tensor().elementBytes, 1);
    const QString name = model::toQString(tensor().name);
    return tr("%1: rows of %2").arg(name, countText(rows.bytesEach / each));
}

void TensorPicture::paintTiles(QPainter& painter) const
{
    const Rows all = rows();
    paintTitle(painter, title(all));
    const auto labelled = static_cast<std::uint64_t>(std::ceil(lineHeight() / all.pitch));
    for (std::uint64_t row = all.shown.first; row < all.shown.end(); ++row) {
        paintRow(painter, all, row);
        const QRectF start = all.boxOf({row * all.bytesEach, 0});
        if ((row - all.shown.first) % labelled == 0)
            drawLabel(painter, {0, start.top(), all.box.left() - 5, start.height()}, Qt::AlignRight,
                      countText(row), mutedColour(palette()));
    }
    for (const kernel::Region& region : model().litRegions()) {
        for (const QRectF& box : boxesOf(all, region))
            paintLit(painter, box);
    }

    const QRectF footer(0, height() - lineHeight(), width(), lineHeight());
    if (tensor().written && *tensor().written < tensor().bytes)
        drawLabel(painter, footer, Qt::AlignHCenter,
                  tr("Red: %1 B unwritten").arg(countText(tensor().bytes - *tensor().written)),
                  severityColour(Severity::Error, palette()));
    else if (all.shown.count < all.count)
        drawLabel(painter, footer, Qt::AlignHCenter,
                  tr("Showing %1–%2 of %3")
                      .arg(countText(all.shown.first), countText(all.shown.end() - 1),
                           countText(all.count)),
                  mutedColour(palette()));
}

void TensorPicture::paintRow(QPainter& painter, const Rows& rows, std::uint64_t row) const
{
    const std::uint64_t first = row * rows.bytesEach;
    const std::uint64_t end = first + std::min(rows.bytesEach, tensor().bytes - first);
    const std::uint64_t least = rows.bytesIn(leastTilePixels);
    std::vector<QRectF> gaps;
    for (std::uint64_t at = first; at < end;) {
        const std::optional<kernel::Piece> piece = tiles().pieceFrom(model().tensor(), at);
        const bool gap = !piece || piece->bytes.first > at;
        const std::uint64_t own =
            std::min(gap ? (piece ? piece->bytes.first : end) : piece->bytes.end(), end);
        // What is too narrow stands for its neighbours too, but never for the end of the row.
        const std::uint64_t next = std::max(own, std::min(at + least, end - 1));
        const QRectF box = rows.boxOf({at, next - at});
        if (gap)
            gaps.push_back(box);
        else if (tiles().elementsIn({piece->tile, 1}) < tiles().fullElements())
            paintTail(painter, box);
        else
            painter.fillRect(box.adjusted(0, 0, own - at >= least ? -1 : 0.5, 0),
                             coreColour(model().coreOf(piece->tile)));
        at = next;
    }
    for (const QRectF& box : gaps)
        paintGap(painter, box);
}

void TensorPicture::paintGap(QPainter& painter, const QRectF& box) const
{
    if (!tensor().written) {
        painter.fillRect(box, palette().alternateBase());
        return;
    }
    const QColor fault = severityColour(Severity::Error, palette());
    painter.setPen(QPen(fault, 1.5));
    painter.setBrush(blend(fault, palette().base().color(), 0.25));
    painter.drawRect(box);
}

std::optional<std::uint64_t> TensorPicture::tileAt(QPointF place) const
{
    const Rows all = rows();
    if (!all.box.contains(place))
        return std::nullopt;
    const auto line = static_cast<std::uint64_t>((place.y() - all.box.top()) / all.pitch);
    if (line >= all.shown.count)
        return std::nullopt;
    const std::uint64_t offset = (all.shown.first + line) * all.bytesEach
        + std::min(all.bytesIn(place.x() - all.box.left()), all.bytesEach - 1);
    const std::optional<kernel::Piece> piece = tiles().pieceFrom(model().tensor(), offset);
    return piece && piece->bytes.first <= offset ? std::optional(piece->tile) : std::nullopt;
}

void TensorPicture::wheelEvent(QWheelEvent* event)
{
    const int turned = event->angleDelta().y();
    if (model().shown() == nullptr || turned == 0)
        return;
    const Rows all = rows();
    if (turned < 0 ? all.shown.end() == all.count : all.shown.first == 0)
        return;
    const std::uint64_t row = turned < 0 ? all.shown.end() : all.shown.first - 1;
    if (const auto piece = tiles().pieceFrom(model().tensor(), row * all.bytesEach))
        model().setLitTile(piece->tile);
}

} // namespace opwright::views

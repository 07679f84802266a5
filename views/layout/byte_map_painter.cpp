#include "views/layout/byte_map_painter.h"

#include "views/common/picture.h"
#include "views/common/theme.h"

#include <QCoreApplication>
#include <QPainter>

namespace opwright::views {
namespace {

/// Between the offsets and the bytes, for the bars of nested structs.
constexpr int nestGutter = 12;
constexpr int nestBarStep = 4;

bool overlaps(Range first, Range second)
{
    return first.begin < second.end && second.begin < first.end;
}

/// Names often differ only at their ends; where there is hardly room, letters say more than dots.
QString fittedLabel(const QString& label, const QFontMetrics& metrics, int width)
{
    if (width >= 5 * metrics.averageCharWidth())
        return metrics.elidedText(label, Qt::ElideMiddle, width);
    QString start = label.left(5);
    while (!start.isEmpty() && metrics.horizontalAdvance(start) > width)
        start.chop(1);
    return start;
}

} // namespace

ByteMapPainter::ByteMapPainter(const model::ByteGrid& grid, const QFont& font, QPalette palette,
                               int width)
    : m_grid(grid)
    , m_font(font)
    , m_metrics(font)
    , m_palette(std::move(palette))
    , m_left(m_metrics.horizontalAdvance(
                 QString::number(grid.lines().empty() ? 0 : grid.lines().back().begin))
             + 4 + nestGutter)
    , m_byteWidth(std::max(width - m_left - 3, 8) / static_cast<double>(grid.bytesPerLine()))
{
}

std::optional<std::size_t> ByteMapPainter::byteAt(QPoint point) const
{
    const auto line = static_cast<std::size_t>(point.y() / lineHeight());
    if (point.x() < m_left || point.y() < 0 || line >= m_grid.lines().size())
        return std::nullopt;
    const auto column = static_cast<std::size_t>((point.x() - m_left) / m_byteWidth);
    return m_grid.lines()[line].begin + std::min(column, m_grid.bytesPerLine() - 1);
}

QRectF ByteMapPainter::rectOf(Range bytes, int line) const
{
    const std::size_t start = m_grid.lines()[line].begin;
    const auto first = static_cast<double>(std::max(bytes.begin, start) - start);
    const auto last = static_cast<double>(std::min(bytes.end - start, m_grid.bytesPerLine()));
    return {m_left + first * m_byteWidth + 0.5, line * lineHeight() + 1.5,
            (last - first) * m_byteWidth - 1, lineHeight() - 3.0};
}

void ByteMapPainter::paintRuler(QPainter& painter) const
{
    painter.setFont(m_font);
    painter.setPen(mutedColour(m_palette));
    std::size_t step = 1;
    while (static_cast<double>(step) * m_byteWidth
           < m_metrics.horizontalAdvance(QStringLiteral("000")))
        step *= 2;
    for (std::size_t byte = 0; byte < m_grid.bytesPerLine(); byte += step)
        painter.drawText(
            QPointF(m_left + static_cast<double>(byte) * m_byteWidth + 1, lineHeight() - 5),
            QString::number(byte));
}

void ByteMapPainter::paintLines(QPainter& painter, int first, int count,
                                std::optional<Range> selected, std::optional<Range> marked) const
{
    painter.setFont(m_font);
    const int end = std::min(first + count, static_cast<int>(m_grid.lines().size()));
    for (int line = first; line < end; ++line) {
        const Range bytes = m_grid.lines()[line];
        painter.setPen(mutedColour(m_palette));
        painter.drawText(QRect(0, line * lineHeight(), m_left - nestGutter, lineHeight()),
                         Qt::AlignRight | Qt::AlignVCenter,
                         m_grid.isFolded(bytes) ? QStringLiteral("⋮")
                                                : QString::number(bytes.begin));
        paintNests(painter, line);
        for (const model::ByteGrid::Block& block : m_grid.blocksIn(bytes))
            paintBlock(painter, block, line,
                       marked && marked->begin == block.bytes.begin
                           && bytes.contains(marked->begin));
        if (selected && overlaps(*selected, bytes)) {
            painter.setPen(QPen(m_palette.color(QPalette::Text), 2));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(rectOf(*selected, line));
        }
    }
}

void ByteMapPainter::paintNests(QPainter& painter, int line) const
{
    const Range bytes = m_grid.lines()[line];
    for (const model::ByteGrid::Nest& nest : m_grid.nests()) {
        if (nest.depth > 1 || !overlaps(nest.bytes, bytes))
            continue;
        const int top = line * lineHeight() + (nest.bytes.begin >= bytes.begin ? 3 : 0);
        const int bottom = (line + 1) * lineHeight() - (nest.bytes.end <= bytes.end ? 3 : 0);
        painter.fillRect(m_left - nestGutter + (nest.depth + 1) * nestBarStep - 1, top, 3,
                         bottom - top, seriesColour(nest.colour, m_palette));
    }
}

void ByteMapPainter::paintBlock(QPainter& painter, const model::ByteGrid::Block& block, int line,
                                bool marked) const
{
    const Range bytes = m_grid.lines()[line];
    const QRectF rect = rectOf(block.bytes, line);
    const QColor base = m_palette.color(QPalette::Base);
    if (block.colour < 0) {
        paintHatching(painter, rect, blend(mutedColour(m_palette), base, 0.6));
        return;
    }
    const QColor colour = seriesColour(block.colour, m_palette);
    const bool folded = m_grid.isFolded(bytes);
    painter.setPen(QPen(colour, 1, folded ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(blend(colour, base, folded ? 0.12 : 0.28));
    painter.drawRect(rect);
    if (!folded && static_cast<double>(block.elementSize) * m_byteWidth >= 4) {
        const std::size_t end = std::min(block.bytes.end, bytes.end);
        for (std::size_t byte = std::max(block.bytes.begin, bytes.begin) + 1; byte < end; ++byte) {
            const double x = rectOf({byte, end}, line).left();
            if ((byte - block.bytes.begin) % block.elementSize == 0)
                painter.drawLine(QPointF(x, rect.bottom() - 4), QPointF(x, rect.bottom()));
        }
    }

    QString label = folded
        ? QCoreApplication::translate("ByteMap", "%L1 more bytes").arg(bytes.size())
        : block.label;
    if (!folded && block.bytes.begin < bytes.begin && block.elementSize > 0
        && !label.contains(u'…'))
        label = QStringLiteral("[%1]").arg((bytes.begin - block.bytes.begin) / block.elementSize);
    if (marked)
        label.prepend(QStringLiteral("▲ "));
    const QRectF room = rect.adjusted(3, 0, -1, 0);
    painter.setPen(m_palette.color(QPalette::Text));
    painter.drawText(room, Qt::AlignLeft | Qt::AlignVCenter,
                     fittedLabel(label, m_metrics, static_cast<int>(room.width())));
}

} // namespace opwright::views

#pragma once

#include "model/layout/byte_grid.h"

#include <QFontMetrics>
#include <QPalette>

class QPainter;

namespace opwright::views {

/// Draws a `ByteGrid` at some width, for the screen and for export alike. Line 0 begins at y 0.
class ByteMapPainter
{
public:
    ByteMapPainter(const model::ByteGrid& grid, const QFont& font, QPalette palette, int width);

    int lineHeight() const { return m_metrics.height() + 7; }
    /// The byte drawn at a point, if any.
    std::optional<std::size_t> byteAt(QPoint point) const;

    /// One line high: the numbers of the bytes in a line.
    void paintRuler(QPainter& painter) const;
    /// `marked` gets a triangle, and `selected` a frame.
    void paintLines(QPainter& painter, int first, int count, std::optional<Range> selected,
                    std::optional<Range> marked) const;

private:
    QRectF rectOf(Range bytes, int line) const;
    void paintBlock(QPainter& painter, const model::ByteGrid::Block& block, int line,
                    bool marked) const;
    void paintNests(QPainter& painter, int line) const;

    const model::ByteGrid& m_grid;
    QFont m_font;
    QFontMetrics m_metrics;
    QPalette m_palette;
    int m_left;
    double m_byteWidth;
};

} // namespace opwright::views
